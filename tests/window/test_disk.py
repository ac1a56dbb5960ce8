"""A disk that is really full or read-only: a small tmpfs, in a mount namespace of its own."""
import contextlib
import shutil
import subprocess
import unittest

from home import ISOLATED
from window.window import WindowTest, name_of, until

BANNER = "Progress is not being saved. "


@unittest.skipUnless(ISOLATED, "needs mounts of its own")
class Disk(WindowTest):
    def setUp(self):
        super().setUp()
        self.disk = self.home / "data"
        self.disk.mkdir()
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "none", self.disk], check=True)
        self.addCleanup(subprocess.run, ["umount", self.disk], check=True)

    def remount(self, mode):
        subprocess.run(["mount", "-o", f"remount,bind,{mode}", self.disk], check=True)

    def save_a_doomed_hero(self):
        window = self.start()
        self.create_user(window, "Aino")
        window.click("Play Dungeon")
        window.click("Begin")
        window.see("Floor 1")
        window.quit()
        state = self.saved_state("dungeon")
        hero = state["party"][0]
        hero["hp"], hero["conditions"]["poisoned"] = 2, 5
        self.replace_save("dungeon", state)

    def die(self, window):
        window.click("Continue Dungeon")
        window.see_focus("Playing field")
        window.key("space", "space")
        window.click("Do It Anyway")
        window.click("Main Menu")
        window.see("Play Dungeon")
        self.assertIsNone(window.named("Continue Dungeon"))

    def assert_score_arrives(self, window):
        until("the banner to go", lambda: not any(BANNER in name_of(node)
                                                  for node in window.nodes()))
        self.assertEqual(self.query("SELECT name FROM scores JOIN users ON users.id = user"),
                         [("Aino",)])
        self.assertIsNone(self.saved_state("dungeon"))

    def test_full_disk(self):
        self.save_a_doomed_hero()
        with contextlib.suppress(OSError):
            (self.disk / "filler").write_bytes(bytes(2 ** 20))
        window = self.start()
        self.die(window)
        window.see_part(BANNER + "The disk is full.")
        self.assertEqual(self.saved_state("dungeon")["party"][0]["hp"], 2)
        (self.disk / "filler").unlink()
        self.assert_score_arrives(window)

    def test_read_only_folder(self):
        self.save_a_doomed_hero()
        self.remount("ro")
        window = self.start()
        self.die(window)
        window.see_part(BANNER + "The file or its folder is read-only.")
        self.remount("rw")
        self.assert_score_arrives(window)

    def test_folder_that_is_deleted_in_play_comes_back_whole(self):
        self.save_a_doomed_hero()
        window = self.start()
        window.see("Continue Dungeon")
        shutil.rmtree(self.database.parent)
        self.die(window)
        self.assert_score_arrives(window)
