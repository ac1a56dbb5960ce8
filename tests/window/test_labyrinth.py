"""Labyrinth's controls, and what happens to a run in the window."""
import subprocess
import time
import unittest

from home import BUILD, GEMKEEP, LONG
from window import maze
from window.window import WindowTest, until, xdotool

CELL_S = 0.2


class Labyrinth(WindowTest):
    def start_run(self):
        window = self.start("--play", "labyrinth")
        window.see("Level 1")
        return window, until("the first save", lambda: self.saved_state("labyrinth"))

    def test_tap_is_one_cell_and_the_run_survives_quitting(self):
        window, state = self.start_run()
        key = maze.route(state, state["maze"]["exit"])[0]
        time.sleep(1.5)
        maze.tap([key])
        window.quit()
        self.assertEqual(self.saved_state("labyrinth")["world"]["hero"]["cell"],
                         state["maze"]["start"] + maze.STEPS[key])
        self.start("--play", "labyrinth").see_focus("Resume")

    def test_click_walks_the_hero(self):
        window, state = self.start_run()
        x, y, width, height = window.box("Playing field")
        time.sleep(1.5)
        for column in range(1, 8):
            for row in range(1, 5):
                window.press(x + width * column / 8, y + height * row / 5)
        self.assertGreater(self.peek(window, "labyrinth")["visited"].count("1"), 1)

    def test_p_pauses_and_rules_lead_back_to_the_run(self):
        window, _ = self.start_run()
        window.key("p")
        window.see_focus("Resume")
        window.key("p")
        window.gone("Paused")
        window.key("F1")
        window.see("Patroller")
        window.key("Escape")
        window.see_focus("Resume")

    def test_losing_the_focus_pauses(self):
        window, _ = self.start_run()
        xdotool("windowminimize", "--sync", shown := window.id())
        xdotool("windowactivate", "--sync", shown)
        window.see("Paused")

    def test_playing_over_a_saved_run_asks_first(self):
        window, state = self.start_run()
        window.key("Escape")
        window.click("Play Labyrinth")
        window.click("Cancel")
        window.gone("Give Up the Saved Run?")
        self.assertEqual(self.saved_state("labyrinth")["seed"], state["seed"])
        window.click("Play Labyrinth")
        window.click("Give Up")
        until("a new run", lambda: (self.saved_state("labyrinth") or state)["seed"]
              != state["seed"])

    def test_second_command_plays_in_the_open_window_and_spares_the_save(self):
        window, state = self.start_run()
        self.assertEqual(
            self.run_program(GEMKEEP, "--play", "labyrinth", "--level", "7").returncode, 0)
        window.see("Level 7")
        window.see("Practice")
        window.quit()
        self.assertEqual(self.saved_state("labyrinth")["seed"], state["seed"])

    def test_guest_keeps_the_score_and_goes_on_from_the_checkpoint(self):
        window, state = self.start_run()
        window.key("Escape")
        window.see_focus("Continue Labyrinth")
        self.doom_labyrinth_hero(state, checkpoint_level=5)
        window.key("Return")
        window.click("Resume")

        window.see_focus("Play Again")
        window.type("Aino")
        window.key("Return")
        window.gone("Save Score")
        self.assertEqual(
            self.query("SELECT name, points FROM scores JOIN users ON users.id = user"),
            [("Aino", 900)])
        window.click("Go On From Level 5")
        for text in ("Level 5", "3 hearts", "600"):
            window.see(text)
        window.key("F4")
        window.click("Start Over")
        window.see("Level 1")
        self.assertEqual(self.query("SELECT points, continues FROM scores"), [(900, 1)])

    def test_damaged_save_is_named_and_kept(self):
        window, _ = self.start_run()
        window.key("Escape")
        window.see_focus("Continue Labyrinth")
        self.query("UPDATE saves SET snapshot = replace(snapshot, '\"hearts\":3', '\"hearts\":6')")
        window.key("Return")
        window.see("The saved run is damaged: its “checksum” is missing or wrong.")
        self.assertEqual(self.saved_state("labyrinth")["hearts"], 6)

    @unittest.skipUnless(LONG, "keeps time with the game, which a busy machine can't")
    def test_real_keys_along_the_bots_route_clear_a_level_unhit(self):
        route = subprocess.check_output([BUILD / "tests/labyrinth-route", "1", "10"], text=True)
        window = self.start("--play", "labyrinth", "--seed", "1", "--level", "10")
        window.see("Level 10")
        time.sleep(3)
        began, before = time.monotonic(), "wait"
        for index, key in enumerate(route.split()):
            # A turn may come early, as a person's does. A start or a reversal acts at once.
            running = before != "wait" and maze.STEPS[before] != -maze.STEPS.get(key, 0)
            time.sleep(max(began + index * CELL_S - 0.04 * running - time.monotonic(), 0))
            if key != "wait":
                xdotool("key", key)
            before = key
        window.see("Level 11")
        window.see("3 hearts")
