"""Replay files, through gemkeep-sim --record and gemkeep --verify."""
import gzip
import json
import random
import re

from home import BUILD, GEMKEEP, HomeTest

SIM = BUILD / "src/gemkeep-sim"
MIB = 1024 * 1024


class Replays(HomeTest):
    def setUp(self):
        super().setUp()
        self.file = self.home / "run.gemkeep"
        self.env.pop("DISPLAY", None)

    def record(self, arguments):
        result = self.run_program(SIM, *arguments.split(), "--record", self.file)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return json.loads(result.stdout)

    def edit(self, pattern, replacement):
        text = gzip.decompress(self.file.read_bytes()).decode()
        text, count = re.subn(pattern, replacement, text, flags=re.MULTILINE)
        self.assertGreater(count, 0)
        self.file.write_bytes(gzip.compress(text.encode()))

    def assert_is_refused(self, words, status=1):
        result = self.run_program(GEMKEEP, "--verify", self.file)
        self.assertEqual((result.returncode, result.stdout), (status, ""))
        self.assertRegex(result.stderr, rf"^gemkeep: .*{words}.*\n$")

    def test_recorded_run_verifies_with_the_result_that_was_printed(self):
        for game in "labyrinth", "thief", "dungeon", "dungeon-pair":
            run = self.record(f"{game} --bot reckless --reload-every 97")
            result = self.run_program(GEMKEEP, "--verify", self.file)
            self.assertEqual((result.returncode, result.stderr, result.stdout), (0, "", (
                f"game,name,score,level,outcome\n{game},Bot,{run['score']},{run['level']},lost\n")))

    def test_changed_score_does_not_verify(self):
        self.record("thief --bot reckless")
        self.edit(r"^(lost \d+ \d+) \d+$", r"\1 999999")
        self.assert_is_refused("do not give the score")

    def test_name_stays_text(self):
        self.record("thief --max-steps 10")
        self.edit(" Bot$", ' =1+"2",3')
        self.assertEqual(self.run_program(GEMKEEP, "--verify", self.file).stdout.splitlines()[1],
                         'thief,"\'=1+""2"",3",0,1,abandoned')

    def test_other_rules_give_status_2_if_the_file_is_sound(self):
        self.record("dungeon --max-steps 40")
        self.edit(r"^(snapshot \d+) \d+", r"\1 999")
        self.assert_is_refused("newer rules", 2)
        self.edit(r"^(snapshot \d+) \d+", r"\1 1")
        self.assert_is_refused("older rules", 2)
        self.edit('"hits":', '"hats":')
        self.assert_is_refused("damaged")

    def test_file_that_is_cut_short_altered_or_foreign_is_refused(self):
        self.record("dungeon --max-steps 40")
        whole = self.file.read_bytes()
        for content in (whole[:-1], whole[:len(whole) // 2], whole[:500] + b"\0" + whole[501:], b"",
                        b"rank,name\n", gzip.compress(b"rank,name\n"), gzip.compress(b"\xff\0")):
            self.file.write_bytes(content)
            self.assert_is_refused("not a Gemkeep replay")

    def test_file_past_a_limit_is_refused_with_the_limit(self):
        self.file.write_bytes(random.Random(1).randbytes(8 * MIB + 1))
        self.assert_is_refused("8 MiB")
        self.file.write_bytes(gzip.compress(b" " * (64 * MIB + 1), 1))
        self.assert_is_refused("64 MiB")
        self.record("thief --max-steps 10")
        self.edit("^inputs 0 ", "inputs 0 *648001 ")
        self.assert_is_refused("3 hours")
