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
        window.choose_on_card("labyrinth", "Start a New Run")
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

    def lose_after_a_checkpoint(self):
        window, state = self.start_run()
        window.key("Escape")
        window.see_focus("Continue Labyrinth")
        self.doom_labyrinth_hero(state, checkpoint_level=5)
        window.key("Return")
        window.click("Resume")
        time.sleep(1.5)
        window.see("2 hearts")
        window.key("Down")
        return window

    def test_guest_keeps_the_score_and_goes_on_from_the_checkpoint(self):
        window = self.lose_after_a_checkpoint()
        window.see("800 points there, less 25%, leaves 600")
        until("the focus", lambda: window.focus().name.startswith("Go On From Level 5"))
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

    def test_practice_asks_before_it_costs_the_checkpoint(self):
        window = self.lose_after_a_checkpoint()
        window.click("Watch Replay")
        window.click("Race the Ghost")
        window.see("Give Up the Checkpoint?")
        window.key("Escape")
        window.gone("Give Up the Checkpoint?")
        window.click("Race the Ghost")
        window.click("Give Up")
        window.see("Practice")

    def test_damaged_save_is_named_and_kept(self):
        window, _ = self.start_run()
        window.key("Escape")
        window.see_focus("Continue Labyrinth")
        self.query("UPDATE saves SET snapshot = replace(snapshot, '\"hearts\":3', '\"hearts\":6')")
        window.key("Return")
        window.see("The saved run is damaged: its “checksum” is missing or wrong.")
        self.assertEqual(self.saved_state("labyrinth")["hearts"], 6)

    def reach_checkpoint(self, window):
        state = self.saved_state("labyrinth")
        window.key("Escape")
        window.see_focus("Continue Labyrinth")
        state["maze"]["level"] = 5
        self.replace_save("labyrinth", state | {"perk_level": 0})
        window.key("Return")
        window.click("Resume")
        time.sleep(2)

    def test_perks_are_chosen_by_keys_and_by_a_click(self):
        def taken():
            state = self.peek(window, "labyrinth")
            return state["pointed_offer"], sum(state["perks"].values())

        window, _ = self.start_run()
        self.reach_checkpoint(window)
        window.key("Right")
        time.sleep(0.5)
        window.key("Return")
        until("the first perk", lambda: taken() == (1, 1))

        self.reach_checkpoint(window)
        x, y, width, height = window.box("Playing field")
        window.press(x + width * 0.73, y + height / 2)
        until("the second perk", lambda: taken() == (2, 2))

    @unittest.skipUnless(LONG, "keeps time with the game, which a busy machine can't")
    def test_real_keys_along_the_bots_route_beat_each_keeper(self):
        """A route is played blind, so a key that comes a tick late can spoil it."""
        window = self.start()
        for level in range(5, 31, 5):
            with self.subTest(level):
                self.assertTrue(any(self.try_level(window, seed, level) for seed in range(1, 5)))

    def try_level(self, window, seed, level):
        offer, *route = subprocess.check_output(
            [BUILD / "tests/labyrinth-route", str(seed), str(level)], text=True).split()
        self.run_program(GEMKEEP, "--play=labyrinth", f"--seed={seed}", f"--level={level}")
        window.see(f"Level {level}")
        time.sleep(3)
        maze.tap(["Right"] * int(offer) + ["space"])
        self.follow(route)
        time.sleep(6)
        if level == 30:
            time.sleep(8)  # for the victory scene
        return window.named(f"Level {level + 1}" if level < 30 else "Victory") is not None

    def follow(self, route):
        began, before = time.monotonic(), "wait"
        for index, key in enumerate(route):
            # A turn may come early, as a person's does. A start or a reversal acts at once.
            running = before != "wait" and maze.STEPS[before] != -maze.STEPS.get(key, 0)
            time.sleep(max(began + index * CELL_S - 0.04 * running - time.monotonic(), 0))
            if key != "wait":
                xdotool("key", key)
            before = key
