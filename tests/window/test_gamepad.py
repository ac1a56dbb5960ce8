"""The whole application by a virtual controller, with no key and no click."""
import contextlib
import time

from home import BUILD, SOURCE
from window.corridor import ROOM, CorridorTest, at, draw, hunter
from window.pad import FULL, PadTest
from window.window import on_card, steps, until, xdotool


class Gamepad(PadTest, CorridorTest):
    def save(self, game, resume_by="a"):
        self.tap("start")
        (self.window.see_focus if resume_by == "a" else self.window.see)("Resume")
        time.sleep(0.2)
        state = self.saved_state(game)
        self.tap(resume_by)
        self.window.see_focus("Playing field")
        return state

    def test_tap_before_a_slow_frame_does_not_repeat(self):
        window = self.plug_in()
        window.see_focus("Play Labyrinth")
        self.tap("dpright")
        next_name = until("the focus to move",
                          lambda: (name := window.focus().name) != "Play Labyrinth" and name)
        self.tap("dpleft")
        window.see_focus("Play Labyrinth")
        print("dpright 1 0", file=window.launcher.stdin, flush=True)
        time.sleep(0.06)
        self.send("stall")
        time.sleep(1)
        self.assertEqual(window.focus().name, next_name)

    def test_tier_is_chosen(self):
        window = self.plug_in()
        self.add_dungeon_win(2)
        self.choose("Play Dungeon")
        window.see("Tier 3")
        self.tap("dpdown", "dpdown", "dpup", "a")
        window.see("Floor 1")
        self.assertEqual(self.saved_setup("dungeon")["tier"], "2")

    def test_difficulty_is_chosen_in_the_menu_of_the_card(self):
        window = self.plug_in()
        self.choose("More for Jewel Thief", by="dpright")
        window.see("Expert")
        self.tap("b")
        window.gone("Expert")
        self.tap("a")
        self.choose("Hard", by="dpdown")
        window.see_focus("More for Jewel Thief")
        self.tap("dpleft", "a")
        self.assertEqual(until("a save", lambda: self.saved_state("thief"))["difficulty"], "hard")

    def test_daily_heist_is_begun_and_a_past_day_chosen(self):
        self.set_clock("2027-01-12 12:00:00")
        window = self.plug_in()
        self.choose("Daily Heist", by="dpdown")
        window.see_focus("Play Labyrinth")
        self.choose("Play Dungeon", by="dpright")
        window.see_focus("Playing field")
        self.tap("start")
        self.choose("Save and Leave", by="dpdown")
        window.see_focus("Continue Dungeon")
        self.reach("Tuesday 12 January 2027")
        self.tap("dpup", "a")
        window.see("This day has passed, so it can only be practised.")
        window.see_focus("Tuesday 5 January 2027")

    def test_menu_is_closed_at_once_with_the_pointer_outside_the_window(self):
        xdotool("mousemove", 0, 0)
        window = self.plug_in()
        self.reach("Main Menu", by="leftshoulder")
        self.tap("a", "rightshoulder", "a")
        time.sleep(1)  # longer than a tooltip waits
        window.see("In Every Game", patience=5)

    def test_replay_is_paused_and_sought(self):
        window = self.plug_in(SOURCE / "tests/formats/labyrinth.gemkeep")
        window.see_focus("Pause")
        self.tap("start", *["lefttrigger"] * 3, "righttrigger", "righttrigger", "lefttrigger")
        window.see_focus("Resume")
        window.see("0:08 / 2:00")
        self.tap("dpright")
        window.see("0:13 / 2:00")
        self.choose("Faster")
        window.see("2×")
        self.tap("dpdown")
        self.choose("Race the Ghost", by="dpleft")
        window.see("Practice")

    def test_deletion_is_undone(self):
        window = self.plug_in()
        self.create_user(window, "Aino")
        window.click("Switch User")
        window.click("Delete User")
        window.click("Delete")
        window.see_focus("Undo")
        self.tap("leftshoulder")
        self.choose("Undo")
        window.see("Aino")

    def test_export_is_saved_and_an_import_cancelled(self):
        with contextlib.chdir(self.home):  # where the file chooser opens
            window = self.plug_in()
        self.choose("Preferences")
        self.choose("Import…", by="leftshoulder")
        window.see("Open")
        time.sleep(1)
        self.tap("b")
        window.gone("Open")
        self.choose("Export…", by="leftshoulder")
        window.see("Save")
        time.sleep(1)
        self.tap("leftshoulder", "a")
        window.see("Export Finished")
        self.assertEqual(len(list(self.home.glob("*.gemkeep-export"))), 1)

    def test_every_page(self):
        window = self.plug_in()
        self.choose("Switch User", by="leftshoulder")
        self.tap("a")
        window.see_focus("A")
        self.tap("a", "dpright", "a", "a")
        self.choose("Erase", by="leftshoulder")
        self.choose("Done", by="dpleft")
        window.see("A fine night for treasure, Ab.")

        self.choose("Choose Character")
        self.tap("dpleft", "dpleft", "a")
        until("the owl", lambda: self.query("SELECT 1 FROM users WHERE character = 'owl'"))
        for door, inside in [("Leaderboard", "Top 10"), ("Rules", "Controls"),
                             ("Profile", "Games played"),
                             (("Main Menu", "Keyboard Shortcuts"), "In Every Game"),
                             (on_card("labyrinth", "Practice"), "Start Practice"),
                             (on_card("dungeon", "Host Game"), "Join code"),
                             (on_card("dungeon", "Join Game"), "Join")]:
            for name in steps(door):
                self.choose(name)
            window.see(inside)
            self.tap("b")

        self.choose("Preferences")
        self.tap("dpdown", "a", "dpdown", "a", "dpdown", "dpleft")
        config = self.home / "config/gemkeep/config.ini"
        until("the settings", lambda: {"fps = 30", "volume = 75"}
              <= set(config.read_text().splitlines()))
        self.tap("b")
        self.reach("Quit")
        self.send("a 1")  # nobody is left to hear the button come up
        until("the program to exit", lambda: window.launcher.poll() == 0)

    def test_labyrinth_runs_and_unplugging_pauses(self):
        window = self.plug_in()
        self.tap("a")
        window.see_focus("Playing field")
        before = self.save("labyrinth")
        self.tap("dpup", "dpright", "dpdown", "dpleft")
        self.assertNotEqual(self.save("labyrinth")["visited"], before["visited"])

        self.send("unplug")
        window.see("Paused")
        self.send("plug")
        time.sleep(1.3)
        self.tap("a")
        window.gone("Paused")

    def test_labyrinth_perk_is_chosen_and_the_dash_works(self):
        window = self.plug_in("--play", "labyrinth")
        state = until("the first save", lambda: self.saved_state("labyrinth"))
        self.tap("b")
        window.see_focus("Continue Labyrinth")
        state["maze"]["level"], state["perks"]["dash"] = 5, 1
        self.replace_save("labyrinth", state)
        self.tap("a")
        window.see_focus("Resume")
        self.tap("a", "dpright")
        until("the perk",
              lambda: self.tap("a") or sum(self.save("labyrinth")["perks"].values()) > 1)
        self.tap("dpdown", "x")
        state = self.save("labyrinth")
        self.assertEqual(state["pointed_offer"], 1)
        self.assertGreater(state["world"]["dash_ticks"], 0)

    def test_thief_follows_the_stick_as_far_as_it_is_pushed(self):
        window = self.plug_in("--play", "thief", "--difficulty", "easy")
        window.see_focus("Playing field")

        def speed(push):
            """For each tick, with the stick held from before one save until after the next."""
            self.send(f"leftx {int(FULL * push)}")
            before = self.save("thief", resume_by="start")
            self.tap("dpup")
            window.gone("The Ring")
            after = self.save("thief", resume_by="start")
            self.send("leftx 0")
            return (after["at.x"] - before["at.x"]) / max(after["tick"] - before["tick"], 1)

        self.assertEqual(speed(0.15), 0)
        gentle, full = speed(0.4), speed(-1)
        self.assertTrue(0 < 2 * gentle < -full, (gentle, full))

    def test_dungeon(self):
        window = self.plug_in()
        self.choose("Play Dungeon", by="dpright")
        self.tap("dpright", "dpright", "a")
        window.see("Hunter")
        window.see_focus("Playing field")
        with self.editing() as state:
            state["party"][0]["cell"] = at(0)
            state |= {"tiles": draw(["@" + "." * 20]), "known": " " * len(state["known"]),
                      "entrance": at(0), "monsters": [], "loot": []}
        self.tap("righttrigger")
        window.see("Turn 1")
        self.tap("y")
        window.see_part("Y finds the next monster, A goes there, and B closes.")
        self.tap("b", "rightshoulder")
        window.see_focus("Healing Potion")
        self.tap("lefttrigger")
        until("the drop", lambda: not self.saved_state("dungeon")["party"][0]["pack"][0]["count"])
        self.tap("b", "leftshoulder")
        window.see("Healing Potion: here")
        self.choose("Pictures or Letters", by="dpdown")
        until("the look", lambda: "look = letters\n"
              in (self.home / "config/gemkeep/config.ini").read_text())
        self.tap("b", "lefttrigger", "x")
        until("the way", lambda: self.saved_state("dungeon")["turn"] > 3)
        self.assertEqual(self.saved_state("dungeon")["party"][0]["pack"][0]["kind"], "healing")

    def test_dungeon_abilities_and_the_nearest_monster(self):
        window = self.plug_in("--play", "dungeon")
        self.begin_on(ROOM, [hunter("goblin", 1), hunter("skeleton", 0, -1)], window=window)
        self.flick("rightx", 1)
        window.see_part("A or a click uses it, and B puts it away.")
        self.tap("b")
        window.gone("Close Card")

        self.flick("rightx", -1)
        self.tap("dpup")
        self.read_outcome(r"Skeleton: from \d+")
        self.tap("dpright")
        after = self.assert_comes_true(self.read_outcome(r"Goblin: from \d+"), "rightx", -1,
                                       by=self.flick)
        self.assertEqual(after["party"][0]["first_charges"], 0)
        self.assertEqual(self.take_turn("righttrigger", by=self.tap)["party"][0]["first_charges"],
                         0)
        before = sum(each["hp"] for each in self.state()["monsters"])
        after = self.take_turn("rightstick", by=self.tap)
        self.assertLess(sum(each["hp"] for each in after["monsters"]), before)
        self.assertEqual(after["party"][0]["first_charges"], 1)

        self.flick("rightx", 1)
        self.assert_comes_true(self.read_outcome(), "a", by=self.tap)
        window.see_part("You use: Guard.")

    def test_replay_is_starred_and_watched_from_its_row(self):
        self.run_program(BUILD / "tests/tireless-player", "labyrinth", "1")
        window = self.plug_in()
        self.choose("Leaderboard")
        self.choose("My Scores", by="dpright")
        window.see("Replay Menu")
        self.choose("1. Guest", by="dpdown")
        window.see("Star to Keep")
        self.tap("dpdown", "a")
        until("the star", lambda: list(self.database.parent.glob("replays/*.star")))
        self.choose("1. Guest")
        window.see("Remove Star")
        self.tap("a")
        window.see("Next Level")
