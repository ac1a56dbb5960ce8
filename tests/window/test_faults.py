"""What the window does about signals, logging out, damaged files and odd names."""
import contextlib
import shutil
import signal
import sqlite3
import subprocess
import sys

from home import SOURCE
from window.window import WindowTest, name_of, until


class Faults(WindowTest):
    def play_a_little(self):
        """Leaves a Labyrinth run going, less than one autosave from its start."""
        window = self.start("--play", "labyrinth")
        window.see_focus("Playing field")
        window.see_part("0:00")
        until("the first save", lambda: self.query("SELECT 1 FROM saves"))
        window.key("Up", "Right", "Down", "Left")
        return window

    def assert_quit_normally(self, window):
        until("the program to exit", lambda: window.launcher.poll() is not None)
        self.assertEqual(window.launcher.returncode, 0)
        self.assertGreater(self.query("SELECT played_ms FROM saves")[0][0], 0)
        self.assertEqual(self.database.with_suffix(".db.backup").stat().st_size,
                         self.database.stat().st_size)

    def test_signals_are_a_normal_quit(self):
        for number in (signal.SIGTERM, signal.SIGHUP):
            window = self.play_a_little()
            window.launcher.send_signal(number)
            self.assert_quit_normally(window)
            self.query("DELETE FROM saves")

    def test_logging_out_is_a_normal_quit(self):
        manager = subprocess.Popen([sys.executable, SOURCE / "tests/tools/session-manager.py"],
                                   stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        with manager:
            manager.stdout.readline()
            window = self.play_a_little()
            manager.stdin.close()
            self.assert_quit_normally(window)
            manager.kill()

    def test_damaged_store_is_set_aside_and_the_user_is_told_where(self):
        window = self.start()
        self.create_user(window, "Aino")
        window.quit()
        self.database.write_text("A shopping list")

        window = self.start()
        window.see("A Damaged File Was Replaced")
        aside, = self.database.parent.glob("gemkeep.db.damaged-*")
        self.assertEqual(aside.read_text(), "A shopping list")
        window.see_part(str(aside))
        window.click("Close")
        window.see_part("A fine night for treasure, Aino.")

    @contextlib.contextmanager
    def locked(self, how):
        with contextlib.closing(sqlite3.connect(self.database, timeout=10)) as db:
            db.execute(f"BEGIN {how}")
            yield

    def test_question_that_outlasts_a_lock_deletes_only_whom_it_names(self):
        window = self.start()
        self.create_user(window, "Aino")
        window.quit()
        self.database.with_suffix(".db.backup").unlink()
        with self.locked("EXCLUSIVE"):
            window = self.start()
            window.see_part("Another program has the file locked.")
            self.create_user(window, "Bo")
            window.click("Switch User")
            window.click("Delete User")
            window.see("Delete “Bo”?")
        window.see("Aino")
        window.click("Delete")
        window.see("“Bo” deleted")
        window.quit()
        self.assertEqual(self.query("SELECT name FROM users WHERE id"), [("Aino",)])

    def test_run_ends_during_a_lock_and_the_banner_says_so(self):
        window = self.start("--play", "labyrinth")
        state = until("the first save", lambda: self.saved_state("labyrinth"))
        window.quit()
        self.doom_labyrinth_hero(state)
        with self.locked("IMMEDIATE"):
            window = self.start("--play", "labyrinth")
            window.click("Resume")
            window.see_focus("Playing field")
            window.key("Down")
            window.see("Game Over")
            self.assertTrue(any("Progress is not" in name_of(node) for node in window.nodes()))
            window.see("Rank 1")
        until("the score", lambda: self.query("SELECT points FROM scores") == [(900,)])

    def test_folder_that_is_deleted_on_the_menu_is_written_out_on_quitting(self):
        window = self.start()
        self.create_user(window, "Aino")
        window.wait_for_store(next_look=True)
        window.wait_for_store(next_look=True)
        shutil.rmtree(self.database.parent)
        window.quit()
        self.assertEqual(self.query("SELECT name FROM users WHERE id"), [("Aino",)])

    def test_odd_home_and_name_are_shown_as_typed(self):
        home = self.home / "it's <b>\"my\"</b> 家 %s?x=1&#"
        self.database = home / "gemkeep/gemkeep.db"
        self.env |= {"XDG_DATA_HOME": str(home), "XDG_CONFIG_HOME": str(home)}
        name = "<i>a/b\\'c\"&amp;%s"
        window = self.start()
        self.create_user(window, name)
        window.see(f"A fine night for treasure, {name}.")
        window.quit()
        self.assertTrue((home / "gemkeep/config.ini").exists())

        self.database.write_bytes(b"")
        window = self.start()
        window.see_part(f"{self.database}.damaged-")
        self.assertIn((name,), self.query("SELECT name FROM users"))
