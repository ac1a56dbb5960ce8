"""Dungeon without sight. The player here knows nothing but what the focused widget's events say."""
import re

import pyatspi
from home import has_gtk
from window.window import WindowTest, until

KEYS = {"up": "k", "down": "KP_Down", "left": "h", "right": "l"}
SPEECH = ("object:announcement" if has_gtk("4.14")
          else "object:property-change:accessible-description")
MONSTER = re.compile(r"([A-Z][\w ]+): (\d+) (\w+)(?:, (\d+) (\w+))?\.")


class ScreenReader(WindowTest):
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

    def test_first_floor_is_cleared_by_ear(self):
        self.focus, self.heard, self.last_refusal = None, [], ""
        events = ["object:state-changed:focused", SPEECH]
        pyatspi.Registry.registerEventListener(self.listen, *events)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, self.listen, *events)
        self.window = self.start("--play", "dungeon", "--seed", "2")
        self.window.key("Tab")
        self.press("Escape", "Playing field")

        self.assertRegex(self.press("c"), r"Floor 1\. 34 of 34 hit points.* 1: Healing Potion")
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
        self.assertRegex(story, r"hits you for \d\..*Hit points: \d+ of 34\.")
        self.assertIn(" dies.", story)

        self.press("1")
        for _ in range(30):
            said = self.press("x")
            if "V lists it" in said:
                break
        entry = re.search(r"([\w +×’]+): \d+ \w+", self.press("v", r": \d+ \w+"))
        self.assertIn(entry[0].strip(), self.press("i"))
