"""Real processes on one store, killed at random or running side by side."""
import json
import random
import subprocess
import tempfile
import time

from home import BUILD, GEMKEEP, LONG, HomeTest

PLAYER = BUILD / "tests/tireless-player"
GAMES = ["dungeon", "labyrinth", "thief"]


class Crashes(HomeTest):
    def start_player(self, game, runs):
        log = self.enterContext(tempfile.NamedTemporaryFile("w"))
        player = subprocess.Popen([PLAYER, game, str(runs)], env=self.env, stdout=log)
        self.addCleanup(player.wait)
        self.addCleanup(player.kill)
        player.log = log.name
        return player

    def shown(self, player, kind):
        with open(player.log) as log:
            return [line.split()[1:] for line in log if line.startswith(kind) and line[-1] == "\n"]

    def assert_run_is_current(self, game, steps):
        run, played_ms, _ = steps[-1]
        if self.query("SELECT 1 FROM scores WHERE run = ?", run):
            return
        saves = self.query("SELECT played_ms, snapshot FROM saves WHERE run = ?", run)
        hashes = [step[2] for step in steps if step[0] == run]
        if not saves:  # it was killed in the moment that the run began
            self.assertTrue(len(hashes) == 1 if game == "dungeon" else int(played_ms) <= 5000)
        elif game == "dungeon":
            self.assertNotIn(json.loads(saves[0][1])["checksum"], set(hashes) - set(hashes[-2:]))
        else:
            self.assertGreaterEqual(saves[0][0], int(played_ms) - 5000)

    def test_sigkill_loses_nothing_that_was_shown(self):
        chance, scores = random.Random(1), {}
        for kill in range(200 if LONG else 10):
            game = GAMES[kill % len(GAMES)]
            player = self.start_player(game, 1000)
            while not self.shown(player, "step"):
                self.assertIsNone(player.poll())
                time.sleep(0.01)
            time.sleep(chance.uniform(0, 0.8))
            player.kill()
            player.wait()

            scores |= {run: int(points) for run, points in self.shown(player, "score")}
            self.assertEqual(self.query("PRAGMA integrity_check"), [("ok",)])
            self.assertLessEqual(scores.items(),
                                 dict(self.query("SELECT run, points FROM scores")).items())
            self.assertEqual(self.query("SELECT run FROM saves JOIN scores USING (run)"), [])
            self.assert_run_is_current(game, self.shown(player, "step"))
        self.assertGreater(len(scores), 0)
        self.assertEqual(list(self.database.parent.glob("*damaged*")), [])

        for game in GAMES:
            self.assertEqual(self.start_player(game, 1).wait(100), 0)
        self.assert_replays_verify()

    def assert_replays_verify(self):
        """Those of runs that were killed on the way too."""
        points = dict(self.query("SELECT run, points FROM scores"))
        files = list(self.database.parent.glob("replays/*.gemkeep"))
        self.assertGreaterEqual(len(files), min(len(points), 20))
        for file in files:
            result = self.run_program(GEMKEEP, "--verify", file)
            self.assertEqual((result.returncode, result.stderr), (0, ""))
            self.assertEqual(result.stdout.split()[1].split(",")[2], str(points[file.stem]))

    def test_run_that_is_killed_again_and_again_has_a_whole_replay(self):
        chance = random.Random(2)
        for game in GAMES:
            for _ in range(20 if LONG else 3):
                player, steps = self.start_player(game, 1), chance.randint(3, 60)
                while len(self.shown(player, "step")) < steps and player.poll() is None:
                    time.sleep(0.001)
                player.kill()
                player.wait()
            self.assertEqual(self.start_player(game, 1).wait(100), 0)
        self.assert_replays_verify()

    def test_two_processes_lose_and_double_nothing(self):
        players = [self.start_player(game, 6) for game in ("dungeon", "thief")]
        self.assertEqual([player.wait(100) for player in players], [0, 0])
        shown = [(run, int(points)) for one in players for run, points in self.shown(one, "score")]
        self.assertEqual(len(shown), 12)
        self.assertCountEqual(self.query("SELECT run, points FROM scores"), shown)

    def test_two_processes_in_one_game_revive_no_hero(self):
        players = [self.start_player("dungeon", 6) for _ in range(2)]
        self.assertEqual([player.wait(100) for player in players], [0, 0])
        shown = {run for one in players for run, _ in self.shown(one, "score")}
        self.assertCountEqual([run for run, in self.query("SELECT run FROM scores")], shown)
        self.assertEqual(self.query("SELECT run FROM saves"), [])
