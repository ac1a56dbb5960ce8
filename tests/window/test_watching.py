"""The pages that play a replay and a way out."""
import gzip
import re

from home import SOURCE
from window.corridor import CorridorTest, hunter, item
from window.window import buttons_fit, until

REPLAYS = SOURCE / "tests/formats"


class Watching(CorridorTest):
    def edit(self, game, pattern, replacement):
        text = gzip.decompress((REPLAYS / f"{game}.gemkeep").read_bytes()).decode()
        path = self.home / "edited.gemkeep"
        path.write_bytes(gzip.compress(re.sub(pattern, replacement, text, flags=re.M).encode()))
        return path

    def test_dungeon_is_stepped_through_and_never_played(self):
        window = self.start(REPLAYS / "dungeon.gemkeep")
        # While Dungeon plays, its widgets change too often for the window to be read.
        until("the replay", lambda: window.focus().name == "Pause")
        window.key("Left", "Home")
        window.see("Game Over · Floor 3")
        window.see_focus("Resume")
        window.key("Right", "Right", "Right", "Left", "x", "w", "q", "1")
        window.see("Move 2 / 363")
        window.key("Next")
        window.see("Floor 2")
        window.click("Thorns")
        window.see("Move 154 / 363")
        window.key("Right")
        window.gone("Choose a Boon")

        x, y, width, height = window.box("Playing field")
        window.press(x + width // 2, y + height // 2)
        window.see("You")
        window.click("Shield Bash")
        window.see("Move 155 / 363")
        self.assertIsNone(window.named("Race the Ghost"))

        window.key("End")
        window.see_focus("Watch Again")
        window.key("F1")
        window.see("Rules")
        window.key("Escape")
        window.see("Move 363 / 363")
        window.key("F4", "p")
        window.see("Floor 1")
        window.key("Escape")
        window.see_focus("Play Labyrinth")
        self.assertEqual(self.query("SELECT * FROM saves") + self.query("SELECT * FROM scores"), [])

    def test_heist_from_other_rules_is_sought_by_pointer_and_raced(self):
        window = self.start(self.edit("thief", r"^(snapshot \d+) \d+", r"\1 1"))
        window.see("Approximate")
        window.key("p")
        window.see_focus("Resume")
        window.resize(640, 480)
        until("the page to fit", lambda: buttons_fit(window))
        window.click("Timeline")
        window.see("Stage 5")
        window.click("Previous Level")
        window.see("1:17 / 3:04")
        window.click("Faster")
        window.see("2×")
        window.key("End", "Left", "space")
        window.see_focus("Watch Again")
        window.see("Game Over · Stage 8")

        window.click("Race the Ghost")
        window.see("Practice")
        window.see("Stage 1")

    def test_damaged_first_snapshot_gets_a_message(self):
        window = self.start(self.edit("labyrinth", r'^(snapshot 0 .*"checksum":")', r"\1x"))
        window.see("Can’t Play the Replay")

    def test_way_out_shows_the_user_who_played(self):
        self.begin_on(["###", "#@.", "###"], [hunter("goblin", 1)], hp=1, pack=[item("healing", 2)])
        self.window.quit()
        self.query("INSERT INTO users (id, name, name_key, is_current) "
                   "VALUES (7, 'Aino', 'aino', 1)")
        self.query("UPDATE saves SET user = 7")
        window = self.start("--play", "dungeon")
        window.see_focus("Playing field")
        window.key("space")
        window.click("Do It Anyway")
        window.see_part("There was a way out")
        window.click("Watch the Way Out")
        window.see("Try It Yourself")
        window.see("Aino")

    def test_way_out_follows_the_death_and_is_tried(self):
        self.begin_on(["###", "#@.", "###"], [hunter("goblin", 1)], hp=1,
                      pack=[item("healing", 2)], charges=[0, 0])
        window = self.window
        window.key("space")
        window.click("Do It Anyway")
        window.see_part("There was a way out")
        window.click("Username")
        window.type("Ai")
        window.click("Watch the Way Out")
        window.see("Alive, and out of danger for now.")
        window.click("What You Did")
        window.see("This is where your run ended.")
        window.key("Escape")
        self.assertEqual(window.text("Username"), "Ai")

        scores = self.query("SELECT * FROM scores")
        window.click("Watch the Way Out")
        window.click("Try It Yourself")
        window.see("Practice")
        window.key("1")
        window.see("Turn 1")
        window.key("F4")
        window.see("Turn 0")
        window.see_part("Goblin")
        self.assertEqual(self.query("SELECT * FROM scores"), scores)
        self.assertIsNone(self.saved_state("dungeon"))
