"""Playing without sight. The player here knows nothing but what the focused widget's events say."""
import re

import pyatspi
from home import has_gtk
from window import maze
from window.corridor import ROOM, STURDY, CorridorTest, hunter, loot, monster
from window.window import until

KEYS = {"up": "k", "down": "KP_Down", "left": "h", "right": "l"}
SPEECH = ("object:announcement" if has_gtk("4.14")
          else "object:property-change:accessible-description")
MONSTER = re.compile(r"([A-Z][\w ]+): (\d+) (\w+)(?:, (\d+) (\w+))?[.;]")
FLOOR = ["...#####.....###...",
         ".@.+...+.....+.+...",
         "...#####.....###..>"]


class ScreenReader(CorridorTest):
    def listen(self, event):
        if event.type == "object:state-changed:focused":
            if event.detail1:
                self.focus = event.source
                self.heard.append(event.source.name)
        elif event.source == self.focus and event.type == SPEECH:
            self.heard.append(event.any_data)

    def press(self, key, awaited=r"\."):
        """Listens for a sentence, which may come a moment after the name of a new focus."""
        self.heard = []
        self.window.key(key)
        until(f"an answer to {key}", lambda: re.search(awaited, " ".join(self.heard)))
        return " ".join(self.heard).strip()

    def choose_key(self, said):
        for _, steps, way, more, _ in MONSTER.findall(said.partition("Open:")[0])[:1]:
            if steps == "1" and not more:
                return KEYS[way]
            if "monster is after you" in self.last_refusal:
                self.last_refusal = ""
                return KEYS[way] if way in said.partition("Open:")[2] else "space"
        return "x"

    def start_listening(self):
        self.focus, self.heard, self.last_refusal = None, [], ""
        events = ["object:state-changed:focused", SPEECH]
        pyatspi.Registry.registerEventListener(self.listen, *events)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, self.listen, *events)

    def begin_listening(self, *floor):
        self.start_listening()
        self.begin_on(*floor)
        self.window.key("Tab")
        self.press("Escape", "Playing field")

    def test_labyrinths_tally_and_perks_are_spoken(self):
        self.start_listening()
        self.window = window = self.start("--play", "labyrinth")
        state = until("the first save", lambda: self.saved_state("labyrinth"))
        window.key("Escape")
        window.see_focus("Continue Labyrinth")
        state["maze"]["level"] = 4
        state["world"]["hero"]["cell"] = state["maze"]["exit"] + maze.ROW
        self.replace_save("labyrinth", state)
        window.key("Return")
        window.see_focus("Resume")
        self.press("Return", "Playing field")
        said = self.press("Up", "Checkpoint Reached")
        self.assertRegex(said, r"Level 4 Cleared\..* 0 hits: Untouched\. Found the door \+400\.")
        self.assertNotIn(self.press("Right", r": .*\."), said)

    def test_floor_is_cleared_by_ear(self):
        self.begin_listening(FLOOR, [monster("goblin", 10, 1), monster("rat", 16, -1)],
                             [loot("fury", 9, -1)])
        status = self.press("c", "hit points")
        full = re.search(rf"Floor 1\. {STURDY} of (\d+) hit points.* 1: Healing Potion", status)[1]
        self.assertIn("Q: Shield Bash, ready. E: Guard, ready. Gold: 0. Keys: 0.", status)
        said, story = self.press("space"), ""
        for _ in range(400):
            story += said
            if "Enter climbs the stairs" in said:
                break
            answer = self.press(self.choose_key(said))
            if "monster is after you" in answer:
                self.last_refusal = answer
            else:
                said = answer
        self.assertRegex(self.press("Return"), r"You climb to floor 2\..*Choose a Boon\. 1\. ")
        self.assertRegex(story, rf"hits you for \d+\..*Hit points: \d+ of {full}\.")
        for news in "Goblin dies.", "Rat dies.", "You pick up: Potion of Fury.":
            self.assertIn(news, story)

    def test_new_find_is_told_listed_and_inspected(self):
        self.begin_listening(["@" + "." * 20], [], [loot("axe", 15)])
        self.press("x", "V lists it")
        entry = re.search(r"Battle Axe: \d+ right", self.press("v", r": \d+ \w+"))
        self.assertIn(entry[0], self.press("i"))

    def test_intents_and_the_costs_of_staying_and_of_steps_are_told(self):
        self.begin_listening([".....", "^@...", "#####"],
                             [hunter("goblin", 1), hunter("skeleton", 3, -1)])
        said = self.press("space", "Staying costs")
        cost = int(re.search(r"Staying costs (\d+)\.", said)[1])
        self.assertIn(f"Goblin: 1 right; strikes, and you lose {cost}.", said)
        self.assertRegex(said, r"Skeleton: [^.]+; moves\.")
        self.assertIn("Spikes: 1 left.", said)

        hp = self.hero()["hp"] - cost
        said = self.press("space", rf"Hit points: {hp} of")
        hp -= int(re.search(r"Going left costs (\d+)\.", said)[1])
        self.assertNotIn("left", said.partition("Open:")[2])
        self.press("Left", rf"Hit points: {hp} of")

    def test_outcome_of_an_aimed_ability_is_told(self):
        self.begin_listening(ROOM, [hunter("goblin", 1), hunter("skeleton", 0, -2)])
        said = self.press("q", "You lose")
        self.assertRegex(said, r"Goblin: 1 right\..*Shield Bash\..*Goblin: from \d+")
        self.press("Left", "Pick a monster beside you")
        self.assert_comes_true(self.press("Right", "You lose"), "q")
        until("the news", lambda: "You use: Shield Bash." in " ".join(self.heard))
