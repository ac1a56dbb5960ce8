"""The Daily Heist in the window."""
import json

from home import GEMKEEP
from window.window import WindowTest, buttons_fit, until, xdotool

NEW_YEAR = 20819
TABLE = "rank,name,score,visitor,speed,labyrinth,thief,dungeon\n"


class Daily(WindowTest):
    def setUp(self):
        super().setUp()
        self.set_clock("2027-01-01 12:00:00")

    def move_home(self, name, zone):
        self.database = self.home / name / "gemkeep/gemkeep.db"
        self.env |= {"XDG_DATA_HOME": str(self.home / name), "TZ": zone}

    def lose_thief(self, window):
        """Walks over the border until the hearts are gone."""
        def is_over():
            # The first press starts play, and then the safety after a hit has to run out.
            xdotool("key", "Up", "sleep", 3.2, "keydown", "Up", "sleep", 1, "keyup", "Up")
            return window.named("Back to the Heist")
        window.tab_to("Play Jewel Thief")
        window.see_focus("Playing field")
        until("the last heart to go", is_over, patience=60)
        window.see("Game Over")

    def test_leg_is_left_and_continued_past_midnight(self):
        window = self.start()
        window.see("Today’s twist: Living Dangerously")
        window.click("Daily Heist")
        window.see("Friday 1 January 2027")
        window.see_match(r"^The next heist starts in (12 h 0|11 h 5\d) min$")
        window.see_focus("Play Labyrinth")
        window.tab_to("Play Dungeon")
        window.see_focus("Playing field")
        window.see_part("cheat death once a floor")
        window.key("space", "F4")
        window.see("Turn 1")
        window.key("Escape")
        window.see_focus("Continue Dungeon")
        window.quit()

        self.set_clock("2027-01-02 00:00:01")
        window = self.start()
        window.see("Play Dungeon")
        window.click("Daily Heist")
        window.see("Eggshells")
        window.click("Finish Yesterday’s")
        window.see_focus("Continue Dungeon")
        window.see("Play Labyrinth")
        window.key("Return")
        window.see("Turn 1")
        self.assertEqual(self.query("SELECT day, game, outcome FROM legs"),
                         [(NEW_YEAR, "dungeon", "playing")])

    def test_finished_heist_says_so_and_its_total_is_on_the_menu(self):
        window = self.start()
        window.see("Today’s twist: Living Dangerously")
        self.query("INSERT INTO legs SELECT NULL, value, ?, value, 0, NULL, NULL, 'fox', 'lost', "
                   "1, 200, 3, 100, 2 FROM json_each(?)",
                   NEW_YEAR, '["labyrinth", "thief", "dungeon"]')
        window.see("Living Dangerously · 600 points")
        window.click("Daily Heist")
        window.see("Heist complete")

    def test_command_goes_on_with_the_heist(self):
        window = self.start("--daily")
        window.see("Daily Heist")
        window.see_match(r"^Level \d+$")
        window.quit()
        snapshot, = self.query("SELECT snapshot FROM saves WHERE day = ?", NEW_YEAR)[0]
        self.assertEqual(json.loads(snapshot)["state"]["twist"], "danger")
        self.start("--daily").see_focus("Resume")

    def test_month_of_six_weeks_fits_the_default_window(self):
        self.set_clock("2027-01-02 12:00:00")
        window = self.start()
        window.click("Daily Heist")
        _, top, _, height = window.box("Play today to start a streak")
        self.assertLess(top + height, window.box("Gemkeep")[3])

    def test_past_day_is_chosen_in_the_calendar_and_practised(self):
        window = self.start()
        window.resize(640, 480)
        window.click("Daily Heist")
        window.tab_to("Previous Month")
        window.see("December 2026")
        self.assertTrue(buttons_fit(window))
        window.tab_to("Tuesday 1 December 2026")
        window.see("This day has passed, so it can only be practised.")
        window.see_focus("Tuesday 1 December 2026")
        window.tab_to("Practise Dungeon")
        window.see("Practice")
        window.key("Escape")
        window.see_focus("Practise Labyrinth")
        window.click("Go to Today")
        window.see_focus("Play Labyrinth")
        self.assertEqual(self.query("SELECT outcome FROM legs"), [("practised",)])

    def test_replay_puts_a_friend_from_another_time_zone_on_the_table(self):
        sent = self.home / "sent.gemkeep"
        self.set_clock("2027-01-02 11:00:00")  # the 3rd in the east, and the 1st in the west
        self.move_home("east", "<+14>-14")
        window = self.start()
        window.click("Daily Heist")
        window.see("Saturday 2 January 2027")
        self.lose_thief(window)
        window.type("Aino\n")
        window.gone("Save Score")
        window.see_match(r"^1 of 3 games played · \d+ points?$")
        window.click("Back to the Heist")
        window.see("Rank 1 of 1")
        window.see("1 of 3 games played")
        window.see("Practise Jewel Thief")
        window.see("1-day streak")
        window.click("Save Replay")
        window.choose_file(sent)
        until("the file", lambda: "\nthief,Aino,"
              in self.run_program(GEMKEEP, "--verify", sent).stdout)
        points, = self.query("SELECT points FROM legs")[0]

        window.click("Copy Result")
        window.see("Copied")
        self.assertEqual(self.run_program("xclip", "-o", "-selection", "clipboard").stdout,
                         "Gemkeep Daily Heist 2027-01-02: Eggshells\n"
                         f"Labyrinth – · Jewel Thief 💀 {points} · Dungeon –\n"
                         f"{points} point{'s' * (points != 1)}")
        window.quit()

        self.move_home("west", "<-12>12")
        window = self.start(sent)
        window.see("Saturday 2 January 2027")
        window.see("Visitor")
        self.assertEqual(self.run_program(GEMKEEP, "--scores", "daily", "--date", "2027-01-02")
                         .stdout, f"{TABLE}1,Aino,{points},1,100,,{points},\n")
        window.tab_to("1. Aino")
        window.see("Jewel Thief: play it yourself first")
        window.key("Escape")
        window.gone("Jewel Thief: play it yourself first")
        self.lose_thief(window)
        window.click("Back to the Heist")
        window.tab_to(window.see_match(r"^\d\. Aino").string)
        window.tab_to("Watch or Race: Jewel Thief")
        window.click("Race the Ghost")
        window.see("Practice")
        window.see_part("Aino")
