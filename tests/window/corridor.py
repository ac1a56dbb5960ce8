"""Dungeon floors that are laid out for the purpose. Places are counted from where the hero is
put."""
import contextlib

from window.window import WindowTest, until, xdotool

WIDTH, HEIGHT = 44, 28
HERO = 10, 10
ROWS_IN_VIEW = 14
MIN_CELL_PIXELS = 28
# More hit points than any balance can take in a few turns.
STURDY = 500
ROOM = ["........."] * 2 + ["....@...."] + ["........."] * 2


def cell(x, y):
    return y * WIDTH + x


def at(dx, dy=0):
    return cell(HERO[0] + dx, HERO[1] + dy)


def monster(kind, dx, dy=0, **fields):
    """Loading cuts its hit points down to its kind's, and the corrosion leaves it no defence."""
    return {"kind": kind, "cell": at(dx, dy), "hp": STURDY, "corrosion": 99,
            "conditions": {}} | fields


def hunter(kind, dx, dy=0, **fields):
    """A monster that is after the hero already."""
    return monster(kind, dx, dy, alert_turns=9, **fields)


def item(kind, count=1):
    return {"kind": kind, "count": count, "bonus": 0}


def loot(kind, dx, dy=0, count=1, **fields):
    return item(kind, count) | {"cell": at(dx, dy)} | fields


def draw(rows):
    """The tiles of a save, from rows of their letters with an @ for the hero."""
    top, left = next((y, row.index("@")) for y, row in enumerate(rows) if "@" in row)
    tiles = ["#"] * WIDTH * HEIGHT
    for y, row in enumerate(rows):
        start = at(-left, y - top)
        tiles[start:start + len(row)] = row.replace("@", ".")
    return "".join(tiles)


class CorridorTest(WindowTest):
    def begin(self, monster_at=(14, 10), hp=STURDY):
        """A corridor with the stairs two steps to the left, an axe above, and a rooted monster."""
        self.begin_on(["#######.", ".....>.@" + "." * 29],
                      [monster("snapvine", 0, cell=cell(*monster_at))],
                      [loot("axe", 0, -1, seen=1)], hp=hp, worn=[item("sword")])

    def begin_on(self, rows, monsters=(), items=(), window=None, **changes):
        """The hero is a sturdy Fighter with a potion and no gear, so that every blow hurts and
        monsters last for a few. The changes are to the hero."""
        xdotool("mousemove", 0, 0)  # or it would hover over a cell
        self.window = window = window or self.start("--play", "dungeon")
        window.see_focus("Begin")
        window.key("Return")
        window.see("Floor 1")
        with self.editing() as state:
            state["party"][0] |= {"cell": at(0), "hp": STURDY, "extra_hp": STURDY,
                                  "worn": [], "pack": [item("healing")]} | changes
            state |= {"tiles": draw(rows), "known": " " * WIDTH * HEIGHT, "entrance": at(0),
                      "monsters": list(monsters), "loot": list(items)}
        if monsters:
            self.change_hero()  # for the game to save their true hit points

    @contextlib.contextmanager
    def editing(self):
        """Leaves the run, which must show no card, and goes back in with the edited state."""
        self.window.key("Escape")
        self.window.see_focus("Continue Dungeon")
        state = self.state()
        yield state
        self.replace_state("dungeon", state)
        self.window.key("Return")
        self.window.see_focus("Playing field")

    def change_hero(self, **changes):
        with self.editing() as state:
            state["party"][0] |= changes

    def state(self):
        return self.saved_state("dungeon")

    def hero(self):
        return self.state()["party"][0]

    def take_turn(self, *keys, by=None):
        """Returns the state after the one turn that the keys take."""
        turn = self.state()["turn"] + 1
        (by or self.window.key)(*keys)
        self.window.see(f"Turn {turn}")
        return until("the save", lambda: (state := self.state())["turn"] == turn and state)

    def find_cell(self, dx, dy):
        """Where the cell that is so far from the hero is in the window."""
        left, top, width, height = self.window.box("Playing field")
        unit = max(min(width, height) // ROWS_IN_VIEW, MIN_CELL_PIXELS)
        return left + width / 2 + dx * unit, top + height / 2 + dy * unit

    def press_cell(self, dx, dy):
        self.window.press(*self.find_cell(dx, dy))

    def hover(self, dx, dy):
        self.window.move(*self.find_cell(dx, dy))

    def read_outcome(self, start=""):
        return self.window.see_match(start + r".*You lose (\d+ \(|nothing this turn)").string

    def assert_comes_true(self, outcome, *keys, by=None):
        """Takes a turn, in which everyone must lose what the text says and no more. A monster's
        name has to be its id. Returns the state after it."""
        before = self.state()
        after = self.take_turn(*keys, by=by)
        loss = before["party"][0]["hp"] - after["party"][0]["hp"]
        self.assertIn(f"You lose {loss} (" if loss else "You lose nothing this turn.", outcome)
        for old, new in zip(before["monsters"], after["monsters"]):
            name = old["kind"].title()
            if new["hp"] == old["hp"]:
                self.assertNotRegex(outcome, rf"{name}(: from| dies)")
            else:
                self.assertIn(f"{name}: from {old['hp']} to {new['hp']}" if new["hp"]
                              else f"{name} dies.", outcome)
        return after
