"""The commands that need no display."""
import contextlib
import json
import re
import shutil
import sqlite3
import subprocess

from home import BUILD, GEMKEEP, SOURCE, HomeTest

SIM = BUILD / "src/gemkeep-sim"


class Commands(HomeTest):
    def setUp(self):
        super().setUp()
        for name in ("DISPLAY", "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS"):
            self.env.pop(name, None)

    def output(self, *command):
        result = self.run_program(*command)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def simulate(self, arguments):
        return [json.loads(line) for line in self.output(SIM, *arguments.split()).splitlines()]

    def test_version_and_help(self):
        self.assertRegex(self.output(GEMKEEP, "--version"), r"^gemkeep \d+\.\d+\.\d+\n$")
        self.assertIn("--play=GAME", self.output(GEMKEEP, "--help"))

    def test_libraries_are_not_torn_down_under_a_worker(self):
        self.env["LD_DEBUG"] = "libs"
        log = self.run_program(GEMKEEP, "--version").stderr
        self.assertIn("calling init", log)
        self.assertNotIn("calling fini", log)

    def test_manual_page_has_every_option(self):
        page = (BUILD / "data/gemkeep.6").read_text().replace("\\-", "-")
        options = re.findall(r"\n  (--(?!help)[a-z-]+)", self.output(GEMKEEP, "--help"))
        self.assertIn("--import", options)
        for name in options:
            self.assertIn(name, page)

    def test_scores_of_an_empty_home_are_a_header_and_create_nothing(self):
        self.assertEqual(self.output(GEMKEEP, "--scores", "labyrinth"),
                         "rank,name,score,level,date\n")
        self.assertEqual(self.output(GEMKEEP, "--scores", "dungeon-pair"),
                         "rank,name,score,level,date,friend\n")
        self.assertEqual(list(self.home.iterdir()), [])

    def test_scores_of_a_missing_file_with_a_backup_are_a_message(self):
        self.database.parent.mkdir(parents=True)
        shutil.copy(SOURCE / "tests/formats/1.db", f"{self.database}.backup")
        result = self.run_program(GEMKEEP, "--scores", "labyrinth")
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertRegex(result.stderr, "Start Gemkeep to restore .* The file is missing.")
        self.assertFalse(self.database.exists())

    def test_scores_of_an_older_format_are_read_even_if_it_cannot_be_migrated(self):
        self.database.parent.mkdir(parents=True)
        shutil.copy(SOURCE / "tests/formats/1.db", self.database)
        with contextlib.closing(sqlite3.connect(self.database)) as writer:
            writer.execute("BEGIN IMMEDIATE")
            self.assertIn("\n1,Aino,4540,5,", self.output(GEMKEEP, "--scores", "labyrinth"))
        self.assertIn("\n1,Aino,4540,5,", self.output(GEMKEEP, "--scores", "labyrinth"))

    def test_bad_argument_gets_one_line_that_names_it(self):
        cases = [
            (GEMKEEP, "--play chess", "chess"),
            (GEMKEEP, "--scores chess", "chess"),
            (GEMKEEP, "--play labyrinth --level 31", "31"),
            (GEMKEEP, "--play labyrinth --level 0", "--level"),
            (GEMKEEP, "--play labyrinth --seed -1", "--seed"),
            (GEMKEEP, "--play labyrinth --seed 18446744073709551616", "--seed"),
            (GEMKEEP, "--seed 1", "--play"),
            (GEMKEEP, "--play thief --difficulty silly", "silly"),
            (GEMKEEP, "--scores thief --difficulty silly", "silly"),
            (GEMKEEP, "--play labyrinth --difficulty easy", "labyrinth"),
            (GEMKEEP, "--difficulty easy", "--difficulty"),
            (SIM, "thief --difficulty silly", "silly"),
            (GEMKEEP, "--play daily", "daily"),
            (GEMKEEP, "--daily --play thief", "--daily"),
            (GEMKEEP, "--daily --date 2027-01-01", "--scores daily"),
            (GEMKEEP, "--scores thief --date 2027-01-01", "--scores daily"),
            (GEMKEEP, "--scores daily --date 2027-02-30", "2027-02-30"),
            (GEMKEEP, "--scores daily --difficulty easy", "--difficulty"),
            (GEMKEEP, "--fast", "--fast"),
            (GEMKEEP, "--check-config nowhere.ini", "nowhere.ini"),
            (GEMKEEP, "--check-config=nowhere.ini", "nowhere.ini"),
            (GEMKEEP, "--play thief --demo=no", "--demo"),
            (SIM, "thief --map=no", "--map"),
            (GEMKEEP, "labyrinth", "labyrinth"),
            (GEMKEEP, "a.gemkeep b.gemkeep", "b.gemkeep"),
            (GEMKEEP, "--play thief a.gemkeep", "a.gemkeep"),
            (GEMKEEP, "--host=70000", "port"),
            (GEMKEEP, "--host --play thief", "--host"),
            (GEMKEEP, "--join 127.0.0.1", "--code"),
            (GEMKEEP, "--code K7M4PX", "--join"),
            (GEMKEEP, "--join 127.0.0.1 --code K7", "twelve letters"),
            (GEMKEEP, "--play dungeon-pair", "--host"),
            (SIM, "chess", "chess"),
            (SIM, "thief --runs 2 --record a.gemkeep", "--record"),
            (GEMKEEP, "--verify nowhere.gemkeep", "nowhere.gemkeep"),
            (GEMKEEP, "--verify a.gemkeep --play thief", "--verify"),
            (SIM, "dungeon --kit wizard", "wizard"),
            (SIM, "dungeon --tier 11", "11"),
            (SIM, "thief --tier 1", "thief"),
            (GEMKEEP, "--play dungeon --tier hard", "hard"),
            (GEMKEEP, "--play dungeon --tier=-1", "-1"),
            (GEMKEEP, "--play labyrinth --tier 1", "labyrinth"),
            (GEMKEEP, "--scores dungeon --tier 1", "--play"),
            (GEMKEEP, "--host --tier 1", "--play"),
            (SIM, "labyrinth --bot habit", "labyrinth has no habit bot"),
            (SIM, "thief --bot human", "thief has no human bot"),
            (SIM, "labyrinth --bot clever", "clever"),
            (SIM, "labyrinth --runs 0", "--runs"),
        ]
        for program, arguments, culprit in cases:
            with self.subTest(arguments):
                result = self.run_program(program, *arguments.split())
                self.assertEqual(result.returncode, 1)
                self.assertEqual(len(result.stderr.splitlines()), 1)
                self.assertIn(culprit, result.stderr)

    def test_check_config_prints_what_is_in_force_and_names_problems(self):
        self.assertIn("display.fps=display\n", self.output(GEMKEEP, "--check-config"))
        faulty = SOURCE / "tests/model/settings/config/warns-line-3-out-of-range.ini"
        result = self.run_program(GEMKEEP, "--check-config", faulty)
        self.assertEqual(result.returncode, 1)
        self.assertEqual(result.stderr, "warns-line-3-out-of-range.ini, line 3: height can’t be "
                         "“-5”: it takes a whole number from 480 to 16384. Using 760.\n")
        self.assertIn("display.width=1600\ndisplay.height=760\n", result.stdout)

    def test_check_config_takes_its_file_after_an_equals_sign(self):
        path = SOURCE / "tests/model/settings/config/same-clean.ini"
        self.assertIn("display.width=1600\n", self.output(GEMKEEP, f"--check-config={path}"))

    def test_huge_names_take_little_memory(self):
        path = self.home / "config.ini"
        path.write_text("[" + "a\u0301\u0323" * 80000 + "]\n" + "b=1\n" * 100000)
        result = self.run_program("prlimit", f"--data={200 << 20}", GEMKEEP, "--check-config", path)
        self.assertEqual(result.returncode, 1)
        self.assertIn("line 2: unknown key “b”", result.stderr)

    def test_output_that_cannot_be_written_is_a_failure(self):
        for command in ([GEMKEEP, "--scores", "thief"], [GEMKEEP, "--check-config"],
                        [GEMKEEP, "--version"], [SIM, "thief", "--content"]):
            with self.subTest(command), open("/dev/full", "w") as full:
                result = subprocess.run(command, env=self.env, stdout=full, stderr=subprocess.PIPE,
                                        text=True)
                self.assertEqual(result.returncode, 1)
                self.assertRegex(result.stderr, r"^[\w-]+: Can’t write the output: No space.*\n$")

    def test_sim_counts_seeds_up_and_names_outcomes(self):
        runs = self.simulate("labyrinth --seed 18446744073709551614 --runs 2 --level 3 --one-level")
        self.assertEqual([(run["seed"], run["outcome"], run["level"], run["hits"]) for run in runs],
                         [("18446744073709551614", "cleared", 3, 0),
                          ("18446744073709551615", "cleared", 3, 0)])
        idle, = self.simulate("labyrinth --bot idle --max-steps 50")
        self.assertEqual((idle["outcome"], idle["steps"]), ("unfinished", 50))

    def test_sim_reloading_gives_the_same_run(self):
        self.assertEqual(self.simulate("labyrinth --level 29"),
                         self.simulate("labyrinth --level 29 --reload-every 97"))

    def test_sim_plays_at_a_tier(self):
        self.assertEqual(self.simulate("dungeon --tier 0 --max-steps 50"),
                         self.simulate("dungeon --max-steps 50"))
        self.assertEqual(self.simulate("dungeon-pair --tier 10 --max-steps 50"),
                         self.simulate("dungeon-pair --tier 10 --max-steps 50 --reload-every 7"))
        content, = self.simulate("dungeon --content")
        self.assertEqual(content["tiers"], [str(tier) for tier in range(11)])

    def test_sim_tier_changes_the_run(self):
        plain, hard = (self.simulate(f"dungeon --tier {tier} --max-steps 50") for tier in (0, 10))
        self.assertNotEqual(plain[0]["hash"], hard[0]["hash"])

    def test_sim_human_bot_clears_a_level_in_its_own_time(self):
        human, careful = (self.simulate(f"labyrinth --level 14 --one-level --bot {bot}")[0]
                          for bot in ("human", "careful"))
        self.assertEqual(human["outcome"], "cleared")
        self.assertNotEqual(human["steps"], careful["steps"])

    def test_sim_habit_bot_plays_to_the_end_in_a_way_of_its_own(self):
        for game in "dungeon", "dungeon-pair":
            with self.subTest(game):
                runs = self.simulate(f"{game} --bot habit --runs 2")
                self.assertEqual(len(runs), 2)
                self.assertLessEqual({run["outcome"] for run in runs}, {"won", "lost"})
                self.assertEqual(runs, self.simulate(f"{game} --bot habit --runs 2 "
                                                     "--reload-every 97"))
                hashes = {self.simulate(f"{game} --bot {bot} --max-steps 300")[0]["hash"]
                          for bot in ("reckless", "habit", "careful")}
                self.assertEqual(len(hashes), 3)

    def test_sim_lists_dungeon_abilities_bosses_and_rooms(self):
        content, = self.simulate("dungeon --content")
        self.assertEqual(len(set(content["abilities"])), 2 * len(content["kits"]))
        self.assertIn("bash", content["abilities"])
        self.assertLess({"rat-king", "gem-dragon"}, set(content["bosses"]))
        self.assertLess(set(content["bosses"]), set(content["enemies"]) - {"rat"})
        self.assertGreater(len(content["rooms"]), len(content["bosses"]))

    def test_sim_lists_twenty_trophies_for_each_game(self):
        for game in "labyrinth", "thief", "dungeon":
            content, = self.simulate(f"{game} --content")
            self.assertEqual(len(set(content["trophies"])), 20)

    def test_sim_prints_maps_and_content(self):
        maps = self.output(SIM, "labyrinth", "--map", "--runs", "2").split("\n\n")
        self.assertEqual([(text.count("@"), text.count(">")) for text in maps],
                         [(1, 1), (1, 1), (0, 0)])
        content, = self.simulate("labyrinth --content")
        self.assertEqual((len(content["enemies"]), len(content["themes"])), (12, 6))
        self.assertEqual((len(content["bosses"]), len(content["perks"])), (6, 12))
        self.assertIn("key", content["items"])
