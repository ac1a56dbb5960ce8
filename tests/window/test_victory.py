"""The scenes between a winning step and the result page."""
import time

from window.corridor import ROOM, CorridorTest, hunter
from window.pad import PadTest
from window.screen import sample
from window.window import until, xdotool

SKIP = "Press any key or button to go on."
SCENE_S = 6.5


class Victory(PadTest, CorridorTest):
    def edit_run(self, game, **changes):
        until("the first save", lambda: self.saved_state(game))
        self.window.key("Escape")
        self.window.gone("Playing field")
        self.replace_state(game, self.saved_state(game) | changes)
        self.window.key("Return")
        self.window.click("Resume")

    def win_labyrinth(self):
        state = until("the first save", lambda: self.saved_state("labyrinth"))
        state["maze"]["level"] = 30
        state["world"]["hero"]["cell"] = state["maze"]["exit"]
        self.edit_run("labyrinth", **state | {"phase": 2, "tally_ticks": 200})

    def win_thief(self):
        self.edit_run("thief", stage=24, guards=[], gems=[], choosing=1, **{"at.x": 387 * 64})
        self.window.key("Up")
        time.sleep(0.3)
        self.window.key("space")

    def face_last_guardian(self):
        self.begin_on(ROOM)
        with self.editing() as state:
            state |= {"floor": 15, "monsters": [hunter("gem-dragon", 1, hp=1)]}

    def see_scene(self, title):
        self.window.see_match(f"{title}\\. .+ {SKIP}")

    def test_held_key_does_not_skip_and_the_scene_ends_by_itself(self):
        self.face_last_guardian()
        self.addCleanup(xdotool, "keyup", "Right")
        began = time.monotonic()
        xdotool("keydown", "Right")
        self.window.see("Victory", patience=60)
        self.assertGreater(time.monotonic() - began, SCENE_S)

    def test_still_picture_is_skipped_by_a_key_that_then_presses_nothing(self):
        self.set_desktop("gtk-enable-animations=false")
        self.window = self.start("--play", "labyrinth")
        area = self.window.box("Playing field")
        self.win_labyrinth()

        def daylight():
            picture = sample(*area, 16)
            is_sky = [colour & 0xFF > 0xE0 and colour >> 16 < 0xA0 for colour in picture]
            return sum(is_sky) > len(picture) / 20 and picture

        picture = until("the morning sky", daylight)
        time.sleep(0.5)
        self.assertEqual(daylight(), picture)
        self.addCleanup(xdotool, "keyup", "F4")
        xdotool("keydown", "F4", "sleep", 1.2, "keyup", "F4")
        self.window.see("Victory")

    def test_gamepad_skips(self):
        self.set_desktop("gtk-enable-animations=false")
        self.plug_in("--play", "thief")
        self.win_thief()
        self.see_scene("A Clean Getaway")
        for line, seconds in ("a 1", 1.2), ("a 0", 0.2):
            self.send(line)
            time.sleep(seconds)
        self.window.see("Victory")
