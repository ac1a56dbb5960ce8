"""Under Wayland at fractional scales. The compositor has a window on the X server, and takes real
keys and pointer moves from there. Places are in the device's pixels, from that window's corner."""
import array
import itertools
import re
import subprocess
import time
import unittest
from pathlib import Path

from home import GEMKEEP
from window import sway
from window.corridor import HERO, CorridorTest, cell
from window.screen import is_on_screen, sample
from window.window import Window, until, xdotool

WIDTH, HEIGHT = 1680, 1050  # which every one of the scales divides
SCALES = 1.25, 1.5, 1.75, 1
VOID, BEAM = 0x08060F, 0xF2405A
ARENA_WIDTH = 1160 * 64


def place_compositor():
    """Its corner, or None if it has had to be moved. It may be placed before it has its size."""
    facts = subprocess.check_output(["xwininfo", "-name", "wlroots - X11-1"], text=True)
    left, top = map(int, re.findall(r"Absolute upper-left .: +(-?\d+)", facts))
    if f"Width: {WIDTH}" in facts and is_on_screen(left, top, WIDTH, HEIGHT):
        return left, top
    xdotool("getactivewindow", "windowmove", 0, 0)
    return None


@unittest.skipUnless(sway.AVAILABLE, sway.WHY_NOT)
class Wayland(CorridorTest):
    def start_under_wayland(self, *arguments):
        self.set_desktop("gtk-enable-animations=false")
        config = self.home / "config/gemkeep/config.ini"
        config.parent.mkdir(exist_ok=True)
        config.write_text("[display]\nfullscreen = true\n[dungeon]\nlook = letters\n")
        self.compositor = self.enterContext(sway.running(WIDTH, HEIGHT, SCALES[0], "x11"))
        until("the compositor", lambda: "wlroots" in xdotool("getactivewindow", "getwindowname"))
        self.left, self.top = until("all of it to be on the screen", place_compositor)
        self.point(5, HEIGHT - 5)
        self.window = Window([GEMKEEP, *arguments], self.env | self.compositor.env)
        self.windows.append(self.window)
        self.addCleanup(self.window.close)
        self.window.wait_until_listed()

    def set_scale(self, scale):
        self.compositor.tell("output", "*", "scale", scale)
        time.sleep(1.5)

    def look(self, x, y, width, height):
        return sample(self.left + x, self.top + y, width, height, 1)

    def point(self, x, y):
        xdotool("mousemove", self.left + round(x), self.top + round(y))

    def test_menu_shows_its_pictures_pixel_for_pixel(self):
        cache = self.home / "cache/gemkeep/menu-art"

        def is_exact():
            stretch = self.look(WIDTH // 2 - 100, HEIGHT // 3, 200, 1)
            pixels = array.array("I", [0xFF000000 | colour for colour in stretch]).tobytes()
            return len(set(stretch)) > 20 and cache.exists() and pixels in cache.read_bytes()

        self.start_under_wayland()
        until("the picture of Jewel Thief", is_exact)

    def test_changes_of_size_and_scale_leave_no_frames_in_memory(self):
        def count_frames():
            maps = Path(f"/proc/{self.window.launcher.pid}/smaps").read_text()
            kib = re.findall(r"/memfd:gdk-wayland.*?^Rss: +(\d+)", maps, re.DOTALL | re.MULTILINE)
            return sum(map(int, kib)) * 1024 / (WIDTH * HEIGHT * 4)

        self.start_under_wayland()
        self.window.see("Play Labyrinth")
        self.compositor.tell("[all]", "fullscreen", "disable")
        for step in range(12):
            self.compositor.tell("[all]", "resize", "set", 900 + 11 * step, 600 + 7 * step)
            time.sleep(0.3)
        self.compositor.tell("[all]", "fullscreen", "enable")
        for scale in SCALES:
            self.set_scale(scale)
        until("the old frames to go", lambda: 1 <= count_frames() < 2.1)
        self.assertGreater(len(set(self.look(WIDTH // 2 - 100, HEIGHT // 3, 200, 1))), 20)

    def find_wall(self):
        """The first row of the corridor's wall, and a stretch of that row and of one below it."""
        column = self.look(WIDTH // 4, HEIGHT // 4, 1, HEIGHT // 3)
        top = HEIGHT // 4 + next((y for y, colour in enumerate(column) if colour != VOID), 0)
        return top, *(self.look(WIDTH // 4 - 110, y, 190, 1) for y in (top, top + 2))

    def check_map(self):
        """False if the map is blank or has moved. After a change of scale the page is laid out more
        than once, and the cells get their new size only when their sprites are ready."""
        top, edge, below = wall = self.find_wall()
        # Each cell is of one colour there, so a blurred edge would count as a cell.
        widths = [len(list(run)) for _, run in itertools.groupby(edge)][1:-1]
        unit = min(widths, default=0)

        # The stairs are the one bright cell. This is their last pixel.
        last_row = top + 2 * unit - 2
        row = self.look(0, last_row, WIDTH // 2, 1)
        bright = [x for x, colour in enumerate(row) if colour >> 16 > 220]
        if not bright:
            return False
        self.point(bright[-1], last_row)
        xdotool("click", 1)
        self.window.see("Close Card")
        card = self.window.named("Stairs Up")
        self.window.key("Escape")
        self.window.gone("Close Card")
        if self.find_wall() != wall:
            return False
        self.assertEqual(edge, below)
        self.assertGreater(unit, 30)
        self.assertEqual({width % unit for width in widths}, {0})
        self.assertIsNotNone(card)
        return True

    def test_map_is_sharp_at_every_scale_and_a_click_finds_its_cell(self):
        self.begin(monster_at=(14, 10))
        self.window.quit()
        self.start_under_wayland("--play", "dungeon")
        self.window.see("Turn 0")
        for scale in SCALES:
            with self.subTest(scale):
                self.set_scale(scale)
                until("the map to lie still, with its stairs", self.check_map)

    def test_held_key_walks_on(self):
        self.begin(monster_at=(39, 10))
        self.window.quit()
        self.start_under_wayland("--play", "dungeon")
        self.window.see("Turn 0")
        time.sleep(1)
        xdotool("keydown", "Right")
        try:
            until("the walk", lambda: self.hero()["cell"] > cell(*HERO) + 5)
        finally:
            xdotool("keyup", "Right")

    def find_arena(self):
        """Its left and top edges and its width, by the border's red line."""
        def find_beams(line):
            runs = [[place for place, _ in run] for is_beam, run in itertools.groupby(
                enumerate(line), lambda entry: entry[1] == BEAM) if is_beam]
            return [sum(run) / len(run) + 0.5 for run in runs]

        left, right = find_beams(self.look(0, HEIGHT * 3 // 5, WIDTH, 1))
        top, _ = find_beams(self.look(WIDTH * 9 // 16, 0, 1, HEIGHT))
        return left, top, right - left

    def test_thief_is_under_the_pointer_at_every_scale(self):
        window = self.start("--play", "thief")
        state = until("the first save", lambda: self.saved_state("thief"))
        window.quit()
        gem = {"kind": "ruby", "at.x": 1090 * 64, "at.y": 450 * 64, "taken": 0}
        self.replace_save("thief", state | {"guards": [], "gems": [gem], "lives": 99})
        self.start_under_wayland("--play", "thief")
        for step, scale in enumerate(SCALES):
            with self.subTest(scale):
                self.window.see("Resume")
                self.set_scale(scale)
                self.window.key("p")
                self.window.see("The Ring")
                time.sleep(0.5)
                left, top, width = self.find_arena()
                pixel = ARENA_WIDTH / width
                state = self.saved_state("thief")
                self.point(left + state["at.x"] / pixel, top + state["at.y"] / pixel)
                self.window.gone("The Ring")
                x, y = round(left) + 301 + 77 * step, round(top) + 403 - 61 * step
                self.point(x, y)
                time.sleep(0.5)
                self.window.key("p")
                until("a save", lambda: self.saved_state("thief")["at.x"] != state["at.x"])
                state = self.saved_state("thief")
                self.assertAlmostEqual(left + state["at.x"] / pixel, x, delta=1)
                self.assertAlmostEqual(top + state["at.y"] / pixel, y, delta=1)
