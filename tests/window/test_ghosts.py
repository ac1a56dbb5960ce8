"""Races against bots' replays."""
import gzip
import re
import time

from home import BUILD
from window import maze
from window.window import WindowTest

SIM = BUILD / "src/gemkeep-sim"


class Ghosts(WindowTest):
    def record(self, game, *arguments):
        file = self.home / "ghost.gemkeep"
        self.run_program(SIM, game, "--record", file, *map(str, arguments)).check_returncode()
        return file

    def race(self, file):
        window = self.start(file)
        window.click("Race the Ghost")
        window.see_focus("Playing field")
        return window

    def find_way(self, seed):
        """The keys from the start of the first maze to its door."""
        text = self.run_program(SIM, "labyrinth", f"--seed={seed}", "--map", "--one-level").stdout
        rows = [row for row in text.split() if row.startswith("#")]
        cells = "".join(row.ljust(maze.ROW) for row in rows)
        tiles = " ".join("".join(c if c in "#>" else "." for c in row) for row in rows)
        return maze.route({"maze": {"tiles": tiles}, "world": {"hero": {"cell": cells.index("@")}}},
                          cells.index(">"))

    def test_labyrinth_ghost_waits_for_the_first_step_and_wins(self):
        self.env["G_MESSAGES_DEBUG"] = "Painter"
        window = self.race(self.record("labyrinth", "--seed", 3, "--max-steps", 3000))
        way = self.find_way(3)
        time.sleep(0.5)
        window.see("Neck and neck")
        maze.tap(way[:1])
        time.sleep(6)
        window.see_match(r"The ghost finished in \d+\.\d\d s")
        maze.tap(way[1:])
        window.see_match(r"Level 1: you were \d+\.\d\d s behind")
        self.assertIsNone(window.named("Approximate"))
        window.quit()
        self.assertNotIn("characters/", window.launcher.stdout.read())

    def test_thief_races_a_ghost_of_older_rules_to_its_end_and_again(self):
        file = self.record("thief", "--seed", 3, "--max-steps", 150)
        text = re.sub(rb"(?m)^(snapshot \d+) \d+", rb"\1 1", gzip.decompress(file.read_bytes()))
        file.write_bytes(gzip.compress(text))
        window = self.race(file)
        window.see("Approximate")
        window.key("Up")
        window.see("The ghost’s run ended here")
        window.see_match(r"Score −[\d,]+")
        window.key("F4")
        window.see("Neck and neck")
