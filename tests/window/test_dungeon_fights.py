"""Dungeon's fights in the window: what is shown of a move is what then happens. Every number is
read from the game, so that none of this depends on the balance."""
from window.corridor import ROOM, STURDY, CorridorTest, at, hunter, item, monster

BETWEEN_TWO = hunter("goblin", 1), hunter("skeleton", 0, -1)
AIMING = "Aim with the arrows or the pointer."


class Abilities(CorridorTest):
    def test_keys_aim_and_use_and_only_blows_recharge(self):
        self.begin_on(ROOM, BETWEEN_TWO)
        window = self.window
        window.see("Shield Bash, ready")
        window.key("q", "Up")
        self.read_outcome(r"Skeleton: from \d+")
        window.key("Down")
        window.see("Pick a monster beside you.")
        window.key("Return", "Escape")
        window.gone("Close Card")
        window.see("Shield Bash, ready")
        window.see("Turn 0")

        window.key("q", "Right")
        after = self.assert_comes_true(self.read_outcome(r"Goblin: from \d+"), "q")
        self.assertNotEqual(after["monsters"][0]["cell"], at(1))
        needed = int(window.see_match(r"Shield Bash, 0 of (\d+) charges")[1])

        for _ in range(needed + 1):
            self.take_turn("space")
        window.key("q")
        window.see_part(f"Shield Bash needs {needed} more charge")
        for blows in range(needed):
            window.see(f"Shield Bash, {blows} of {needed} charges")
            self.take_turn("Up")
        window.see("Shield Bash, ready")
        window.see_part("Shield Bash is ready.")

    def test_enter_uses_the_second_ability_which_needs_no_aim(self):
        self.begin_on(ROOM, BETWEEN_TWO)
        self.window.see_match(r"−\d+ if you stay")
        self.window.key("e", "Left")
        after = self.assert_comes_true(self.read_outcome(), "Return")
        self.assertEqual((after["party"][0]["hp"], after["party"][0]["cell"]), (STURDY, at(0)))
        self.window.see_part("You use: Guard.")
        self.window.see_part("Guard, 0 of ")
        self.window.see("Shield Bash, ready")

    def test_pointer_aims_and_a_click_uses(self):
        self.begin_on(ROOM, BETWEEN_TWO)
        window = self.window
        window.click("Shield Bash, ready")
        window.see_part(AIMING)
        self.hover(1, 0)
        self.read_outcome(r"Goblin: from \d+")
        self.hover(0, -1)
        self.assert_comes_true(self.read_outcome(r"Skeleton: from \d+"), 0, -1,
                               by=self.press_cell)
        window.see_part("Shield Bash, 0 of ")

    def test_throw_aims_at_what_is_hostile_and_not_at_a_nearer_peaceful_monster(self):
        self.begin_on(ROOM, [monster("beetle", -1), hunter("skeleton", 4)], pack=[item("knife")])
        self.window.key("1")
        after = self.assert_comes_true(self.read_outcome(r"Skeleton: from \d+"), "1")
        self.assertEqual(after["monsters"][0]["alert_turns"], 0)


class Previews(CorridorTest):
    def test_hovering_shows_the_outcome_of_a_blow_and_of_a_step(self):
        self.begin_on(["...", "^@.", "..."], [hunter("goblin", 1)])
        window = self.window
        self.hover(1, 0)
        outcome = self.read_outcome(r"Goblin: from \d+")
        loss = int(window.see_match(r"−(\d+) if you do this")[1])
        hp = self.assert_comes_true(outcome, "Right")["party"][0]["hp"]
        self.assertEqual(hp, STURDY - loss)

        self.hover(-1, 0)
        outcome = window.see_match(r"You lose \d+ \(.*Spikes \d+").string
        self.assertEqual(self.assert_comes_true(outcome, "Left")["party"][0]["cell"], at(-1))

    def test_inspect_cursor_shows_a_kill_and_then_a_step(self):
        self.begin_on(ROOM, [hunter("goblin", 1, hp=1), hunter("skeleton", 0, -2)])
        window = self.window
        window.key("i")
        window.see_match(r"Goblin: 1 right; strikes, and you lose \d+")
        self.assert_comes_true(self.read_outcome(r"Goblin dies\."), "Return")
        window.key("i", "Down", "Down")
        self.assertEqual(self.assert_comes_true(self.read_outcome(), "Return")["party"][0]["cell"],
                         at(0, 1))

    def test_two_attackers_are_both_counted(self):
        self.begin_on(ROOM, BETWEEN_TWO)
        window = self.window
        cost = int(window.see_match(r"−(\d+) if you stay")[1])
        self.assertEqual(self.take_turn("space")["party"][0]["hp"], STURDY - cost)
        blows = [int(window.see_match(rf"{name} hits you for (\d+)\.")[1])
                 for name in ("Goblin", "Skeleton")]
        self.assertEqual(sum(blows), cost)

        self.hover(1, 0)
        outcome = self.read_outcome(r"Goblin: from \d+")
        self.assertIn(f"You lose {cost} (Goblin {blows[0]}, Skeleton {blows[1]}).", outcome)

    def test_fatal_question_names_who_and_how_much(self):
        self.begin_on(ROOM, BETWEEN_TWO)
        window = self.window
        self.take_turn("space")
        goblin, skeleton = (int(window.see_match(rf"{name} hits you for (\d+)\.")[1])
                            for name in ("Goblin", "Skeleton"))
        hp = goblin + skeleton
        self.change_hero(hp=hp + 1)
        self.assertEqual(self.take_turn("space")["party"][0]["hp"], 1)

        self.change_hero(hp=hp)
        window.key("space")
        window.see("That Would Kill You")
        window.see_part(f"You would lose {hp} (Goblin {goblin}, Skeleton {skeleton}), "
                        f"and you have {hp}.")
        window.click("Cancel")
        window.gone("That Would Kill You")
        self.assertEqual(self.hero()["hp"], hp)

    def test_fatal_turn_shows_what_comes_after_the_killing_blow(self):
        self.begin_on(ROOM, BETWEEN_TWO)
        cost = self.window.see_match(r"−(\d+) if you stay")[1]
        self.change_hero(hp=1)
        self.window.see(f"−{cost}: you die if you stay")
        self.window.see_match(r"Skeleton: 1 up; strikes, and you lose \d+")


class NearestMonster(CorridorTest):
    def test_key_walks_up_to_the_nearest_and_strikes_it(self):
        held = {"conditions": {"stunned": 99}}
        self.begin_on(ROOM, [hunter("skeleton", -4, **held), hunter("goblin", 2, 1, **held),
                             monster("beetle", 0, -1, **held)])
        before = self.state()["monsters"]
        for strikes in False, False, True:
            after = self.take_turn("t")["monsters"]
            self.assertEqual([new["hp"] < old["hp"] for old, new in zip(before, after)],
                             [False, strikes, False])

    def assert_refuses(self, reason):
        self.window.key("t")
        self.window.see(reason)
        self.window.see("Turn 0")

    def test_key_leaves_a_peaceful_monster_alone(self):
        self.begin_on(ROOM, [monster("beetle", 1)])
        self.assert_refuses("There is no hostile monster in sight.")

    def test_key_does_not_cross_a_trap(self):
        self.begin_on(["@^..."], [hunter("goblin", 4)])
        self.assert_refuses("You know of no safe way there.")

    def test_key_does_not_strike_a_peaceful_monster_that_is_in_the_way(self):
        self.begin_on(["@...."], [monster("beetle", 1), hunter("goblin", 4)])
        self.assert_refuses("You know of no safe way there.")
