"""Opening and choosing tiers, in the window."""
from home import GEMKEEP
from window.corridor import CorridorTest, monster
from window.window import buttons_fit, until


class Tiers(CorridorTest):
    def start_with_win(self, tier):
        window = self.start()
        self.create_user(window, "Aino")
        self.add_dungeon_win(tier)
        return window

    def test_first_win_opens_tier_1_and_brings_the_chooser(self):
        self.begin()
        window = self.window
        window.key("Escape")
        window.click("Play Dungeon")
        window.click("Give Up")
        window.see_focus("Begin")
        self.assertIsNone(window.named("Higher Tier"))
        window.key("Escape")
        state = self.saved_state("dungeon")
        king = monster("rat-king", 1, hp=1)
        self.replace_save("dungeon", state | {"floor": 15, "monsters": [king]})
        window.click("Continue Dungeon")
        window.see_focus("Playing field")
        window.key("Right")
        window.see("You have opened Tier 1: Lean Purse")
        window.click("Play Again")
        window.see("Tier 0")
        window.click("Higher Tier")
        window.see_part("Prices are ")
        window.click("Begin")
        window.see("Floor 1")
        self.assertEqual(self.saved_setup("dungeon")["tier"], "1")

    def test_keys_choose_among_the_open_tiers_and_a_screen_reader_is_told(self):
        window = self.start_with_win(2)
        window.click("Play Dungeon")
        window.see_focus("Begin")
        for text in ("Tier 3", "Score +30%", "Also: Lean Purse, Cold Start.",
                     "A win here opens tier 4."):
            window.see(text)
        window.see_match("^Guardians have .* more health")
        window.key("Right", "Up", "Down")
        until("the description", lambda: window.focus().description.startswith("Tier 2."))
        window.tab_to("Lower Tier")
        window.see("Tier 1")
        window.see_focus("Lower Tier")
        window.tab_to("Begin")
        window.see("Floor 1")
        setup = self.saved_setup("dungeon")
        self.assertEqual((setup["tier"], setup["kit"]), ("1", "rogue"))
        window.key("F4")
        window.see("Tier 1")

    def test_pages_fit_the_smallest_window_with_every_tier_open(self):
        window = self.start_with_win(9)
        window.resize(640, 480)
        window.click("Play Dungeon")
        window.see("Tier 10")
        until("the pick page to fit", lambda: buttons_fit(window))
        window.key("Escape")
        window.choose_on_card("dungeon", "Practice")
        window.see("Tier 10: Thick Hides")
        until("the practice page to fit", lambda: buttons_fit(window))
        window.key("Escape")
        window.click("Leaderboard")
        window.see("Rogue · Tier 9")

    def test_command_line_takes_a_closed_tier_only_for_practice(self):
        window = self.start_with_win(1)
        result = self.run_program(GEMKEEP, "--play", "dungeon", "--tier", "3")
        self.assertEqual((result.returncode, result.stderr),
                         (1, "gemkeep: Tier 3 is not open yet. A win at tier 2 opens it\n"))
        self.run_program(GEMKEEP, "--play", "dungeon", "--tier", "3", "--seed", "1")
        window.see("Floor 1")
        self.assertIsNone(self.saved_state("dungeon"))
        self.run_program(GEMKEEP, "--play", "dungeon", "--tier", "1")
        window.see("Tier 1")

    def test_practice_starts_on_a_floor_that_has_been_reached(self):
        window = self.start()
        self.query("INSERT INTO furthest VALUES (0, 'dungeon', 4)")
        window.choose_on_card("dungeon", "Practice")
        window.see("The furthest that you have been: Floor 4")
        self.assertIsNone(window.named("Tier"))
        window.tab_to("Starting Level", then=["Up"] * 5)
        window.click("Start Practice")
        window.see("Floor 4")
