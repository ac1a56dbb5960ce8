"""From the installed desktop entry to a name in both tables."""
import csv

from home import BUILD, SOURCE
from window import maze
from window.window import WindowTest, until

TRIES = 6


class Journey(WindowTest):
    def install(self):
        """Installs under a prefix of its own, and returns the desktop entry and the program."""
        prefix, build = self.home / "my prefix", BUILD / "installed"
        setup = ["--reconfigure"] if build.exists() else []
        for command in (["meson", "setup", *setup, "--prefix", prefix, "-Doptimization=0",
                         build, SOURCE],
                        ["ninja", "-C", build, "src/gemkeep", "data/io.gemkeep.Gemkeep.desktop",
                         "data/io.gemkeep.Gemkeep.metainfo.xml", "data/io.gemkeep.Gemkeep.xml",
                         "gemkeep-gmo"],
                        ["meson", "install", "--no-rebuild", "-C", build]):
            result = self.run_program(*command, timeout=1500)
            self.assertEqual(result.returncode, 0, result.stdout)
        self.assertEqual(len(list(prefix.glob("share/icons/hicolor/*/apps/*.svg"))), 2)
        self.assertIn("application/x-gemkeep-replay:*.gemkeep",
                      (prefix / "share/mime/globs2").read_text())
        return prefix / "share/applications/io.gemkeep.Gemkeep.desktop", prefix / "bin/gemkeep"

    def walk_to(self, window, choose_goal, has_arrived):
        """A busy machine may drop a tap, so this looks at the save and tries again."""
        for _ in range(TRIES):
            state = self.peek(window, "labyrinth")
            if has_arrived(state):
                maze.stay(state)
                return
            maze.tap(maze.route(state, choose_goal(state)))
            if window.named("Game Over") is not None or not self.saved_state("labyrinth"):
                return
        self.fail("the hero never arrived")

    def test_new_user_finds_their_score_after_a_restart(self):
        entry, program = self.install()
        window = self.launch("gio", "launch", entry)
        self.create_user(window, "<b>Aino&")
        window.click("Choose Character")
        window.click("Next")
        window.see("Light of foot, and mostly tail.")
        window.click("OK")
        window.click("Play Labyrinth")
        window.see("Level 1")
        until("the first save", lambda: self.saved_state("labyrinth"))

        self.walk_to(window, lambda state: state["maze"]["exit"],
                     lambda state: state["maze"]["level"] == 2
                     or state["world"]["hero"]["cell"] == state["maze"]["exit"])
        window.see("Level 2")
        self.walk_to(window, lambda state: state["world"]["enemies"][0]["home"],
                     lambda state: state["world"]["hero"]["cell"]
                     == state["world"]["enemies"][0]["home"])
        window.see("Game Over", patience=120)
        window.see("Level 2")
        window.see("A patroller marched right over you.")
        window.see("Rank 1")
        window.quit()

        (points, *stored), = self.query(
            "SELECT points, level, character, cause, played_ms > 0, seed <> '' FROM scores")
        self.assertEqual(stored, [2, "fox", "patroller", 1, 1])
        top, = csv.DictReader(self.run_program(program, "--scores", "labyrinth").stdout.split("\n"))
        self.assertEqual((top["name"], top["score"]), ("<b>Aino&", str(points)))

        window = self.launch("gio", "launch", entry)
        window.click("Leaderboard")
        window.gone("Play Labyrinth")
        window.see("<b>Aino&")
        window.see(str(points))
        window.click("My Scores")
        window.see("Fox")
        window.see(str(points))
