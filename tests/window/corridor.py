"""A Dungeon floor that is laid out for the purpose."""
from window.window import WindowTest

WIDTH, HEIGHT = 44, 28
HERO = 10, 10


def cell(x, y):
    return y * WIDTH + x


class CorridorTest(WindowTest):
    def begin(self, monster_at=(14, 10), hp=None):
        """A corridor with the stairs two steps to the left, an axe above, and a rooted monster."""
        self.window = window = self.start("--play", "dungeon")
        window.see_focus("Begin")
        window.key("Return")
        window.see("Floor 1")
        window.key("Escape")
        window.see_focus("Continue Dungeon")
        self.lay_out_corridor(monster_at, hp)
        window.key("Return")
        window.see_focus("Playing field")

    def lay_out_corridor(self, monster_at, hp):
        state = self.saved_state("dungeon")
        tiles = ["#"] * WIDTH * HEIGHT
        tiles[cell(3, 10):cell(40, 10)] = "." * 37
        tiles[cell(10, 9)], tiles[cell(8, 10)] = ".", ">"
        hero = state["party"][0]
        hero.update(cell=cell(*HERO), hp=hp or hero["hp"])
        self.replace_save("dungeon", state | {
            "tiles": "".join(tiles), "known": " " * len(tiles), "entrance": cell(*HERO),
            "monsters": [state["monsters"][0] | {"kind": "snapvine", "cell": cell(*monster_at),
                                                 "hp": 10}],
            "loot": [{"kind": "axe", "count": 1, "bonus": 0, "cell": cell(10, 9), "seen": 1,
                      "passed_over": 0}]})

    def hero(self):
        return self.saved_state("dungeon")["party"][0]
