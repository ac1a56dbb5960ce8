"""A disk that is really full or read-only: a small tmpfs, in a mount namespace of its own."""
import contextlib
import os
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

    def fill(self, room):
        with contextlib.suppress(OSError):
            (self.disk / "filler").write_bytes(bytes(2 ** 20))
        os.truncate(self.disk / "filler", (self.disk / "filler").stat().st_size - room)

    def save_a_doomed_hero(self, name="Aino"):
        window = self.start()
        if name is not None:
            self.create_user(window, name)
        window.click("Play Dungeon")
        window.click("Begin")
        window.see("Floor 1")
        window.quit()
        state = self.saved_state("dungeon")
        hero = state["party"][0]
        hero["hp"], hero["conditions"]["poisoned"] = 2, 5
        self.replace_save("dungeon", state)

    def reach_the_result(self, window):
        window.click("Continue Dungeon")
        window.see_focus("Playing field")
        window.key("space", "space")
        window.click("Do It Anyway")
        window.see("Game Over")

    def die(self, window):
        self.reach_the_result(window)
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
        self.fill(room=0)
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

    def test_guest_names_a_score_on_a_full_disk(self):
        self.save_a_doomed_hero(name=None)
        self.fill(room=0)
        window = self.start()
        self.reach_the_result(window)
        window.see_part(BANNER + "The disk is full.")
        window.type("Aino\n")
        window.gone("Save Score")
        window.see("Aino")
        (self.disk / "filler").unlink()
        self.assert_score_arrives(window)

    def test_disk_with_room_for_writes_but_not_for_the_backup(self):
        self.save_a_doomed_hero()
        self.fill(room=self.database.stat().st_size - 4096)
        window = self.start()
        self.die(window)
        window.see_part("The backup can’t be renewed. The disk is full.")
        os.truncate(self.database, 0)
        (self.disk / "filler").unlink()
        window.see("A Damaged File Was Replaced")
        window.click("Close")
        self.assert_score_arrives(window)

    def test_replay_leaves_the_last_room_to_the_score(self):
        self.save_a_doomed_hero()
        self.fill(room=4 * self.database.stat().st_size)
        window = self.start()
        self.die(window)
        window.see_part("Replays are not being saved. No space left on device.")
        self.assert_score_arrives(window)
        (self.disk / "filler").unlink()
        window.quit()
        self.assertEqual([file.suffix for file in self.database.parent.glob("replays/*")],
                         [".gemkeep"])

    def test_folder_that_is_deleted_in_play_comes_back_whole(self):
        self.save_a_doomed_hero()
        window = self.start()
        window.see("Continue Dungeon")
        shutil.rmtree(self.database.parent)
        self.die(window)
        self.assert_score_arrives(window)
