"""Preferences, config.ini, sound, practice and the profile, in the window."""
import array
import csv
import time

import pyatspi

from home import GEMKEEP
from window.window import WindowTest, extents, until, xdotool


class Settings(WindowTest):
    def setUp(self):
        super().setUp()
        self.config = self.home / "config/gemkeep/config.ini"

    def in_force(self):
        result = self.run_program(GEMKEEP, "--check-config")
        self.assertEqual(result.stderr, "")
        return dict(line.split("=") for line in result.stdout.split())

    def choose(self, window, name, last_but):
        """Picks from a list, counting from its end."""
        window.click(name)
        until("the list", lambda: any(node.getRole() == pyatspi.ROLE_LIST_ITEM
                                      for node in window.nodes()))
        window.key("End", *["Up"] * last_but, "Return")
        time.sleep(0.5)

    def slide_to_least(self, window, name):
        window.click(name)
        window.key("Home")

    def test_each_preference_takes_effect_and_survives_a_restart(self):
        window = self.start()
        first = self.config.read_text().splitlines()
        for number, line in enumerate(first):
            self.assertTrue(" = " not in line or first[number - 1].startswith("; "), line)

        window.key("ctrl+comma")
        self.choose(window, "Frame Rate", 2)
        self.choose(window, "Difficulty", 0)
        window.see("Hearts at the start")
        self.slide_to_least(window, "Volume")
        self.slide_to_least(window, "Game Speed")
        self.choose(window, "Resolution", 3)
        until("the new size", lambda: 1590 <= extents(window.app[0]).width <= 1600)
        window.quit()

        expected = {"display.width": "1600", "display.height": "900", "display.fps": "30",
                    "sound.volume": "0", "play.speed": "50", "thief.difficulty": "custom"}
        self.assertLessEqual(expected.items(), self.in_force().items())
        self.assertEqual(sum(a != b for a, b in zip(first, self.config.read_text().splitlines())),
                         len(expected))

        window = self.start("--play", "thief")
        window.see("5 hearts")
        window.see("50% speed")
        self.assertGreaterEqual(extents(window.app[0]).width, 1590)
        until("a slowed save", lambda: window.key("p", "p") or self.query(
            "SELECT speed FROM saves") == [(50,)])
        window.key("ctrl+comma")
        self.choose(window, "Resolution", 0)
        until("the setting", lambda: self.in_force()["display.fullscreen"] == "true")
        until("full screen", lambda: "1920x1200" in xdotool("getwindowgeometry", window.id()))

    def test_edit_by_hand_applies_at_once_and_a_slip_is_named(self):
        window = self.start()
        window.see("Play Labyrinth")
        self.config.write_text("[display]\nwidth = 900\nheight = <b>tall\n")
        window.see("config.ini, line 3: height can’t be “<b>tall”: it takes a whole number from "
                   "480 to 16384. Using 760.")
        until("the new size", lambda: 890 <= extents(window.app[0]).width <= 900)

    def test_demo_is_heard_and_never_clips(self):
        recording = self.home / "demo.raw"
        self.env |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(recording)}
        self.start("--play", "thief", "--demo", "--seed", "1")
        until("four seconds", lambda: recording.exists() and recording.stat().st_size > 1536000, 60)
        peak = max(map(abs, array.array("f", recording.read_bytes()[:1536000])))
        self.assertTrue(0.05 < peak < 0.95, peak)

    def test_missing_audio_device_gets_no_complaint(self):
        self.env |= {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": "no-such-card"}
        window = self.start("--play", "thief", "--demo", "--seed", "1")
        window.see("Stage 2", patience=60)
        window.log.seek(0)
        self.assertEqual(window.log.read(), "")

    def test_practice_starts_at_a_level_that_has_been_reached(self):
        window = self.start()
        self.query("INSERT INTO furthest VALUES (0, 'labyrinth', 4)")
        window.choose_on_card("labyrinth", "Practice")
        window.see_focus("Seed")
        window.type("12x")
        window.see("A seed has nothing but digits.")
        window.key("BackSpace", "Tab", "9", "Tab")
        window.click("Start Practice")
        window.see("Level 4")
        self.assertIsNone(self.saved_state("labyrinth"))

    def test_practice_page_opens_again_after_it_was_left_from_the_level_field(self):
        window = self.start()
        window.choose_on_card("labyrinth", "Practice")
        window.see_focus("Seed")
        window.key("Tab", "End", "Escape")
        window.see_focus("More for Labyrinth")
        window.key("Return")
        window.tab_to("Practice")
        window.see_focus("Seed")
        time.sleep(1)  # GTK warns when the cursor of a field without the focus blinks
        window.close()

    def test_page_can_be_left_without_an_event_while_the_pointer_moves_for_a_drop_down(self):
        window = self.start()
        window.click("Preferences")
        back = window.see("Back")
        window.click("Look")
        window.see("Letters")
        xdotool("mousemove", 5, 5, "mousemove", 9, 9)
        back.queryAction().doAction(0)
        window.see("Play Labyrinth")
        time.sleep(1)  # for GTK's tooltip timer

    def test_drop_down_that_is_scrolled_out_of_the_window_opens(self):
        window = self.start()
        window.click("Preferences")
        window.click("Look")
        window.see("Letters")
        window.key("Escape")
        window.gone("Letters")
        for key in "End", "Home":
            window.key(key)
            place = window.box("Look")
            window.key("Return")
            window.see("Letters")
            self.assertEqual(window.box("Look"), place)
            window.key("Escape")
            window.gone("Letters")

    def test_profile_shows_totals_and_exports_them(self):
        window = self.start()
        self.create_user(window, "=1+1")
        self.query("INSERT INTO scores SELECT 1, 'a', id, 'labyrinth', 750, 3, 'fox', 0, '1', "
                   "125000, 'lost', 'chaser', NULL, 0, 60, 0, NULL, NULL, 1, 0 "
                   "FROM users WHERE id > 0")
        window.click("Profile")
        for text in ("2 min 5 s", "750", "Chaser"):
            window.see(text)

        window.click("Export as CSV…")
        exported = self.home / "out.csv"
        window.choose_file(exported)
        until("the file", lambda: exported.exists() and exported.read_text())
        row, = csv.DictReader(exported.read_text().splitlines())
        self.assertEqual((row["name"], row["score"], row["speed"]), ("'=1+1", "750", "60"))

        window.gone("Save")
        window.click("All Scores")
        window.see("60% speed")
        window.key("Escape")
        window.see("Export as CSV…")
