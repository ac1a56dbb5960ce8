"""How Gemkeep gets on with the rest of the desktop."""
import os
import subprocess
import sys
import time

from home import BUILD, GEMKEEP, SOURCE
from window.screen import sample
from window.window import WindowTest, until, xdotool


class Citizen(WindowTest):
    def geometry(self, window):
        return xdotool("getwindowgeometry", window.id()).split()[-1]

    def see_size(self, window, size):
        until(f"a window of {size}", lambda: self.geometry(window) == size)

    def test_screen_stays_on_only_while_a_game_runs(self):
        record = self.home / "inhibited"
        manager = self.enterContext(subprocess.Popen(
            [sys.executable, SOURCE / "tests/tools/session-manager.py", record],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        self.addCleanup(manager.kill)
        manager.stdout.readline()
        window = self.start()
        for key, flags in ("Return", "8"), ("p", ""), ("p", "8"), ("Escape", ""):
            window.key(key)
            until(f"flags {flags!r} after {key}",
                  lambda: record.exists() and record.read_text() == flags)

    def test_ctrl_q_quits_with_a_question_open(self):
        window = self.start("--play", "labyrinth")
        window.see_focus("Playing field")
        window.key("Escape")
        window.click("Play Labyrinth")
        until("the question", lambda: window.id() not in ("", window.own_id))
        window.quit()
        self.assertIsNotNone(self.saved_state("labyrinth"))

    def test_window_comes_back_as_it_was_left(self):
        window = self.start()
        window.resize(900, 700)
        window.quit()
        for _ in range(2):
            window = self.start()
            self.see_size(window, "900x700")
            window.quit()

        window = self.start()
        window.click("Maximize")
        self.see_size(window, "1920x1200")
        window.quit()
        window = self.start()
        self.see_size(window, "1920x1200")
        window.key("ctrl+comma")
        window.see("Maximised")

        window.key("F11")
        window.see("Full Screen")
        window.quit()
        self.assertIn("display.width=900\ndisplay.height=700\ndisplay.fullscreen=true\n",
                      self.run_program(GEMKEEP, "--check-config").stdout)
        window = self.start()
        window.key("ctrl+comma")
        window.see("Full Screen")
        window.key("F11")
        window.see("Maximised")

    def test_full_screen_game_pauses_for_another_window_and_gets_the_focus_back(self):
        window = self.start("--play", "labyrinth")
        window.key("F11")
        self.see_size(window, "1920x1200")
        with self.other_window():
            window.see("Paused")
        until("the focus", lambda: window.id() == window.own_id)

    def test_full_screen_game_has_no_pale_frame_without_a_compositor(self):
        window = self.start("--play", "dungeon", "--level", "3", "--seed", "1")
        window.key("F11")
        self.see_size(window, "1920x1200")
        until("a dark edge", lambda: max(pixel & 0xFF for pixel in sample(0, 600, 4, 1, 1)) < 100)

    def test_size_that_is_chosen_in_full_screen_is_taken(self):
        window = self.start()
        window.key("ctrl+comma", "F11")
        window.see("Full Screen")
        self.see_size(window, "1920x1200")
        window.key("Return")
        window.see("640 × 480")
        window.key("Home", "Down", "Return")
        self.see_size(window, "800x600")
        time.sleep(1)
        self.assertIn("display.width=800\n", self.run_program(GEMKEEP, "--check-config").stdout)

    def test_size_that_is_cut_down_to_the_screen_stays_in_the_settings(self):
        config = self.home / "config/gemkeep/config.ini"
        config.parent.mkdir(parents=True)
        config.write_text("[display]\nwidth = 3200\nheight = 1800\n")
        window = self.start()
        time.sleep(1)
        window.quit()
        self.assertEqual(config.read_text(), "[display]\nwidth = 3200\nheight = 1800\n")

    def test_children_get_the_environment_that_gemkeep_was_given(self):
        for extra in {}, {"GTK_THEME": "Adwaita", "GDK_DEBUG": "", "GDK_DISABLE": "gl"}:
            self.env |= extra
            renderer, _, listed = self.run_program(
                BUILD / "tests/child-environment").stdout.partition("\n")
            self.assertEqual(renderer, "GskCairoRenderer")
            self.assertEqual(dict(entry.split("=", 1) for entry in listed.split("\0")[:-1]),
                             self.env)

    def test_sound_goes_on_after_its_device_is_unplugged(self):
        """The device is a pipe, and SDL takes it for unplugged when that has no reader."""
        pipe = self.home / "speaker"
        os.mkfifo(pipe)
        self.env |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(pipe)}
        window = self.start("--play", "thief", "--demo", "--seed", "1")
        for _ in range(2):
            with open(pipe, "rb", buffering=0,
                      opener=lambda path, flags: os.open(path, flags | os.O_NONBLOCK)) as speaker:
                until("a sound", lambda: any(speaker.read(1 << 16) or b""))
            time.sleep(1)
        window.see("Demo")

    def test_damaged_picture_cache_shows_nothing_wrong(self):
        cache = self.home / "cache/gemkeep/menu-art"

        def look():
            window = self.start()
            window.move(2, 2)
            time.sleep(2)
            return window, sample(340, 230, 1240, 500, 3)

        window, first = look()
        window.quit()
        size = cache.stat().st_size
        with open(cache, "r+b") as file:
            file.seek(size // 3)
            file.write(bytes(size // 3))
        window, second = look()
        self.assertTrue(second == first)

        os.truncate(cache, 0)
        window.click("Rules")
        window.key("Escape")
        window.see("Play Dungeon")
        window.quit()
