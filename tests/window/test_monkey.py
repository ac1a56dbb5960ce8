"""Seeded random keys and clicks, many of them overlapping. It is run under the sanitizers, and any
warning or crash fails it."""
import contextlib
import random
import time
import unittest

from home import ISOLATED, LONG, SOURCE
from window.window import WindowTest, xdotool

KEYS = (["Return"] * 7 + ["Tab"] * 5 + ["Escape"] * 3 + ["space", "Up", "Down", "Left", "Right"] * 2
        + "F1 F4 F10 ctrl+comma ctrl+question shift+Tab shift+1".split()
        + "p x i v g b c f 1 2 a 7 BackSpace minus".split()
        + ["q", "e", "t"] * 2 + ["Next", "End"])
STARTS = [[], ["--play", "dungeon"], ["--play", "thief", "--difficulty", "expert"], ["--host"],
          ["--play", "dungeon", "--seed", "1", "--level", "15"],
          [SOURCE / "tests/formats/dungeon.gemkeep"], ["--daily"]]
N_SEEDS, N_BURSTS = (40, 120) if LONG else (len(STARTS), 40)


def make_burst(dice):
    """Commands for xdotool, which leave nothing down."""
    commands, down = [], []
    for _ in range(8):
        if down and dice.random() < 0.45:
            commands += down.pop(dice.randrange(len(down)))
        elif dice.random() < 0.2:
            button = dice.choice([1, 1, 1, 3])
            # In the window, and below its title bar's buttons.
            commands += ["mousemove", dice.randrange(330, 1590), dice.randrange(290, 970),
                         "mousedown", button]
            down.append(["mouseup", button])
        else:
            key = dice.choice(KEYS)
            commands += ["keydown", "--delay", 1, key]
            down.append(["keyup", "--delay", 1, key])
        commands += ["sleep", dice.choice([0, 0, 0.01, 0.03, 0.03, 0.3])]
    return commands + [word for release in down for word in release]


@unittest.skipUnless(ISOLATED, "it may type any address, so it needs a network of its own")
class Monkey(WindowTest):
    def assert_no_crash_or_warning(self, seeds):
        self.env["G_DEBUG"] = "fatal-criticals"  # warnings are looked for in the log
        self.set_clock("2027-01-01 12:00:00")
        # It may save a file, in one of the folders that the file chooser offers.
        self.env["HOME"] = str(self.home)
        self.enterContext(contextlib.chdir(self.home))
        for seed in seeds:
            with self.subTest(seed=seed), contextlib.ExitStack() as ending:
                # One that failed to open would otherwise be in the way of the later seeds.
                ending.callback(lambda: self.windows[-1].close())
                dice, window = random.Random(seed), None
                for _ in range(N_BURSTS):
                    if window is None or window.launcher.poll() is not None:
                        if window is not None:
                            window.close()
                        window = self.start(*STARTS[seed % len(STARTS)])
                    xdotool(*make_burst(dice))
                time.sleep(0.5)


# It sleeps most of the time, so the two halves are run side by side.
class EvenSeeds(Monkey):
    def test_nothing_crashes_or_warns(self):
        self.assert_no_crash_or_warning(range(0, N_SEEDS, 2))


class OddSeeds(Monkey):
    def test_nothing_crashes_or_warns(self):
        self.assert_no_crash_or_warning(range(1, N_SEEDS, 2))
