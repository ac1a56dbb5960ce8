"""The desktop's settings for sight and motion, and another language."""
import statistics
import subprocess
import time
import unittest

from home import has_gtk
from window.screen import sample
from window.window import WindowTest

GAMES = ["labyrinth", "thief", "dungeon"]
MIDDLE = 500, 400, 700, 380, 4  # of the playing field, in a window in the middle of the screen


class Accessibility(WindowTest):
    def watch(self, game):
        """Three looks at a game that waits for its player."""
        window = self.start("--play", game, "--seed", "1", "--level", "4")
        window.move(2, 2)
        window.see_focus("Playing field")
        time.sleep(2)
        looks = [time.sleep(0.17) or sample(*MIDDLE) for _ in range(3)]
        window.quit()
        return looks

    def test_animations_and_contrast_reach_every_canvas(self):
        def brightness(look, calm):
            """Of the scene. High contrast leaves what is round it plain."""
            return statistics.median(colour >> 8 & 0xFF for colour, plain in zip(look, calm)
                                     if plain != 0x08060F)

        usual = {game: self.watch(game) for game in GAMES}
        self.set_desktop("gtk-enable-animations=false")
        self.env["ADW_DEBUG_HIGH_CONTRAST"] = "1"
        for game in GAMES:
            with self.subTest(game):
                calm = self.watch(game)
                self.assertGreater(len(set(usual[game])), 1)
                self.assertEqual(len(set(calm)), 1)
                self.assertLess(brightness(calm[0], calm[0]),
                                0.75 * brightness(usual[game][0], calm[0]))

    @unittest.skipUnless(has_gtk("4.22"), "GTK knows of Reduced Motion from 4.22")
    def test_reduced_motion_stills_every_canvas(self):
        self.set_desktop("gtk-interface-reduced-motion=reduce")
        for game in GAMES:
            self.assertEqual(len(set(self.watch(game))), 1, game)

    def test_large_text_is_larger_and_still_fits(self):
        window = self.start()
        usual = window.box("Best score")[3]
        window.quit()
        subprocess.run(["xprop", "-root", "-f", "RESOURCE_MANAGER", "8s",
                        "-set", "RESOURCE_MANAGER", "Xft.dpi: 120"], check=True)
        self.addCleanup(subprocess.run, ["xprop", "-root", "-remove", "RESOURCE_MANAGER"])
        window = self.start()
        self.assertGreater(window.box("Best score")[3], 1.15 * usual)
        self.assert_every_page_fits(window, ["Switch User", "Choose Character", "Leaderboard",
                                             "Preferences", "Play Labyrinth"])

    def test_finnish_fits_the_smallest_window_and_has_its_own_numbers(self):
        subprocess.run(["localedef", "-i", "fi_FI", "-f", "UTF-8", self.home / "fi_FI.UTF-8"],
                       check=True)
        self.env |= {"LOCPATH": str(self.home), "LC_ALL": "fi_FI.UTF-8"}
        window = self.start()
        self.query("INSERT INTO scores VALUES (1, 'r', 0, 'labyrinth', 12345, 3, 'fox', "
                   "1798200000, '1', 1, 'lost', 'chaser', NULL, 0, 100, 1, NULL, NULL, 1, 0)")
        window.resize(640, 480)
        self.assert_every_page_fits(window, [
            "Vaihda käyttäjää", "Valitse hahmo", "Säännöt", ("Lisää: Labyrintti", "Harjoitus"),
            "Profiili", "Asetukset", "Tulostaulu", ("Lisää: Luolasto", "Isännöi"),
            ("Lisää: Luolasto", "Liity peliin"), ("Päävalikko", "Pikanäppäimet"),
            "Päivän keikka", "Pelaa Labyrinttia", "Pelaa Luolastoa"])
        window.click("Tulostaulu")
        window.click("Labyrintti")
        window.click("Omat tulokset")
        window.see("12\u202f345")
        window.see("25.12.2026")
