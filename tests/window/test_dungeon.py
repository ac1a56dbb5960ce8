"""Dungeon in the window, on a floor that is laid out for the purpose."""
import time

from window.corridor import HERO, CorridorTest, cell, item, loot
from window.window import until, xdotool


class Dungeon(CorridorTest):
    def test_inspect_climb_quit_and_continue(self):
        self.begin()
        window = self.window
        self.press_cell(4, 0)
        window.see("Snapvine")
        defence = int(window.see_match(r"Attack \d+ · Defence (\d+)")[1])
        attack = int(window.see_match(r"You hit for (\d+)")[1])
        window.see(f"You hit for {attack} − {defence} = {max(attack - defence, 0)}")
        window.click("Sword")
        sword = int(window.see_match(r"^\+(\d+) attack")[1])
        self.press_cell(0, -1)
        window.see("Battle Axe")
        gain = int(window.see_match(r"^\+(\d+) attack")[1]) - sword
        change = f"{gain:+} attack".replace("-", "−") if gain else ""
        window.see_part(f"Against your Sword: {change}")
        window.see_match("Against your Sword: .*gain Cleaving")

        self.press_cell(-2, 0)
        window.see("Stairs Up")
        self.press_cell(-2, 0)
        until("the first step", lambda: self.hero()["cell"] != cell(*HERO))
        window.key("Left")
        window.click("Climb the Stairs")
        window.see("Floor 2")
        window.see("Choose a Boon")
        window.key("1")
        window.gone("Choose a Boon")
        window.quit()

        hero = self.hero()
        self.assertEqual(sum(hero["boons"].values()), 1)
        window = self.start()
        window.click("Continue Dungeon")
        window.see("Floor 2")
        window.see_part(f"{hero['hp']} / ")

    def test_keyboard_alone_wields_drops_and_inspects(self):
        self.begin()
        window = self.window
        window.key("Up", "Return")
        until("the axe", lambda: self.hero()["worn"][0]["kind"] == "axe")
        window.key("shift+1")
        window.see("Drop")
        window.key("g")
        until("the potion to go", lambda: self.hero()["pack"][0]["count"] == 0)
        window.key("Down", "i")
        window.see_part("It hits for ")
        window.see("Snapvine")
        window.key("Escape")
        window.gone("Close Card")
        window.see("Floor 1")

    def test_missile_underfoot_is_named_while_it_is_aimed(self):
        self.begin()
        window = self.window
        with self.editing() as state:
            state["party"][0]["pack"] = [item("axe")] * len(state["party"][0]["pack"])
            state["loot"] = [loot("javelin", 0)]
        window.move(*(edge + 5 for edge in window.box("6")[:2]))  # over the pack
        window.key("Return")
        window.see_match(r"Snapvine(: from \d+ to| dies)")
        window.see("Javelin")

    def test_held_key_stops_at_a_monster(self):
        self.begin(monster_at=(24, 10))
        xdotool("keydown", "Right")
        try:
            until("the monster", lambda: self.hero()["cell"] == cell(16, 10))
            time.sleep(1)
        finally:
            xdotool("keyup", "Right")
        self.assertEqual(self.hero()["cell"], cell(16, 10))

    def test_fatal_step_asks_first_and_death_is_final(self):
        self.begin(monster_at=(11, 10), hp=1)
        window = self.window
        window.key("Right")
        window.click("Cancel")
        window.gone("That Would Kill You")
        self.assertEqual(self.hero()["hp"], 1)
        window.see_focus("Playing field")
        window.key("Right")
        window.click("Do It Anyway")
        window.see("Game Over")
        window.see("A snapvine shot you full of seeds.")
        self.assertIsNone(self.saved_state("dungeon"))
        window.key("Escape")
        window.click("Leaderboard")
        window.click("My Scores")
        window.see("Fighter · Fell to: Snapvine")
