"""Exporting from one home and importing into another, from the command line."""
import contextlib
import gzip
import shutil
import sqlite3

from home import BUILD, GEMKEEP, SOURCE, HomeTest

TABLES = "users scores saves legs medals furthest trophies".split()
NOTHING_NEW = "Everything in that file is here already.\n"
BY_NAME = "SELECT name, {} FROM {} JOIN users ON users.id = user ORDER BY 1, 2, 3"
OWNED = [BY_NAME.format(*pair) for pair in [
    ("run, points, board, scores.character, ended_at, seed, friend", "scores"),
    ("game, run, snapshot, played_ms, friend, day", "saves"), ("day, game, run, points", "legs"),
    ("game, level, medals", "medals"), ("game, level", "furthest"),
    ("game, trophy, mark, gained_at", "trophies")]]


class Transfer(HomeTest):
    def setUp(self):
        super().setUp()
        self.file = self.home / "all.gemkeep-export"
        self.move_to("old", "6.db")

    def move_to(self, computer, fixture=None):
        self.env["XDG_DATA_HOME"] = str(self.home / computer)
        self.database = self.home / computer / "gemkeep/gemkeep.db"
        if fixture:
            self.database.parent.mkdir(parents=True)
            shutil.copy(SOURCE / "tests/formats" / fixture, self.database)

    def output(self, *command):
        result = self.run_program(*command)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def export(self):
        self.assertEqual(self.output(GEMKEEP, "--export", self.file), "")

    def do_import(self):
        return self.output(GEMKEEP, "--import", self.file)

    def replays(self):
        return {file.name: file.read_bytes() for file in self.database.parent.glob("replays/*")}

    def everything(self):
        return [self.query(f"SELECT * FROM {table}") for table in TABLES], self.replays()

    def edit_export(self, script):
        plain = self.home / "plain.db"
        plain.write_bytes(gzip.decompress(self.file.read_bytes()))
        with contextlib.closing(sqlite3.connect(plain)) as db:
            db.executescript(script)
        return gzip.compress(plain.read_bytes())

    def test_all_arrives_and_a_second_import_changes_nothing(self):
        self.output(BUILD / "tests/tireless-player", "labyrinth", "2")
        next(self.database.parent.glob("replays/*.gemkeep")).with_suffix(".star").touch()
        sent = [self.query(sql) for sql in OWNED], self.replays()
        self.assertTrue(all(sent[0]) and len(sent[1]) >= 3)
        self.export()

        self.move_to("new")
        self.assertRegex(self.do_import(), r"^Added users: 2, scores: \d+, saved runs: \d")
        self.assertEqual(([self.query(sql) for sql in OWNED], self.replays()), sent)
        before = self.everything()
        self.assertEqual(self.do_import(), NOTHING_NEW)
        self.assertEqual(self.everything(), before)
        self.query("UPDATE users SET name = 'Ainu', name_key = 'ainu' WHERE name = 'Aino'")
        self.assertEqual(self.do_import(), NOTHING_NEW)

    def test_nothing_here_is_overwritten(self):
        self.export()
        self.move_to("new", "1.db")
        self.output(GEMKEEP, "--scores", "dungeon")
        self.query("UPDATE saves SET run = 'own ' || run")
        self.query("UPDATE scores SET run = 'own ' || run, points = points + 1")
        self.query("UPDATE users SET character = 'fox', name = 'AINO' WHERE name = 'Aino'")
        self.query("UPDATE users SET name = 'Other', name_key = 'other' WHERE id = 1")
        on_offer = "SELECT game, run, max(id) FROM saves WHERE NOT day GROUP BY user, game"
        before, offered = self.everything()[0], self.query(on_offer)

        self.assertIn("Added users: 1,", self.do_import())
        for table, old, new in zip(TABLES, before, self.everything()[0]):
            self.assertLessEqual(set(old), set(new), table)
        self.assertEqual(self.query(on_offer), offered)
        self.assertEqual(self.query("SELECT count(*) FROM saves WHERE NOT day"), [(8,)])

    def test_run_that_ended_there_leaves_the_save_here_playable(self):
        (run,), = self.query("SELECT run FROM saves WHERE game = 'labyrinth' AND NOT day")
        self.output(BUILD / "tests/tireless-player", "labyrinth", "1")
        (points,), = self.query("SELECT points FROM scores WHERE run = ?", run)
        self.export()

        self.move_to("new", "6.db")
        self.assertIn("scores: 1, saved runs: 0", self.do_import())
        (twin,), = self.query("SELECT run FROM scores WHERE points = ?", points)
        self.assertEqual(list(self.replays()), [twin + ".gemkeep"])
        self.assertEqual(self.query("SELECT 1 FROM saves WHERE run = ?", run), [(1,)])
        self.assertNotEqual(twin, run)
        self.assertEqual(self.do_import(), NOTHING_NEW)

    def test_deleted_user_is_left_out_and_comes_back_by_an_import(self):
        self.export()
        self.query("UPDATE users SET deleted_at = 1, name_key = char(1) || id WHERE name = 'Aino'")
        without = self.home / "without"
        self.output(GEMKEEP, "--export", without)
        self.assertNotIn(b"Aino", gzip.decompress(without.read_bytes()))

        self.assertIn("Added users: 1, scores: 0", self.do_import())
        self.assertIn("\n1,Aino,", self.output(GEMKEEP, "--scores", "labyrinth"))

    def test_bad_file_is_refused_whole_with_the_cause(self):
        self.export()
        good = self.file.read_bytes()
        cases = [
            (b"", "not a Gemkeep export"),
            (b"name,score\n", "not a Gemkeep export"),
            (self.database.read_bytes(), "not a Gemkeep export"),
            (gzip.compress(self.database.read_bytes()), "not a Gemkeep export"),
            ((SOURCE / "tests/formats/thief.gemkeep").read_bytes(), "not a Gemkeep export"),
            (good[:len(good) // 2], "cut short"),
            (good[:-1], "cut short"),
            (good[:-6] + bytes([good[-6] ^ 1]) + good[-5:], "checksum"),
            *((self.edit_export(script), cause) for script, cause in [
                ("PRAGMA user_version = 999", "newer Gemkeep"),
                ("CREATE TRIGGER t AFTER DELETE ON scores BEGIN SELECT 1; END", "not a Gemkeep"),
                ("ALTER TABLE scores DROP COLUMN seed", "tables are not sound"),
                ("UPDATE scores SET user = 99", "tables are not sound"),
                ("UPDATE users SET name = 'a' || char(27) || 'b' WHERE id = 2", "valid username"),
                ("UPDATE scores SET ended_at = -5", "out of range")])]
        self.move_to("new")
        self.output(BUILD / "tests/tireless-player", "labyrinth", "1")
        before = self.everything()
        for contents, cause in cases:
            with self.subTest(cause=cause, start=contents[:12]):
                self.file.write_bytes(contents)
                result = self.run_program(GEMKEEP, "--import", self.file)
                self.assertEqual(result.returncode, 1)
                self.assertRegex(result.stderr, f"^gemkeep: .*{cause}.*\n$")
                self.assertEqual(self.everything(), before)

    def test_import_that_cannot_write_a_replay_adds_nothing(self):
        self.output(BUILD / "tests/tireless-player", "labyrinth", "1")
        self.export()
        self.move_to("new")
        self.database.parent.mkdir(parents=True)
        (self.database.parent / "replays").touch()
        self.assertEqual(self.run_program(GEMKEEP, "--import", self.file).returncode, 1)
        self.assertEqual(self.query("SELECT count(*) FROM users UNION ALL "
                                    "SELECT count(*) FROM scores"), [(1,), (0,)])

    def test_export_says_why_it_cannot_write(self):
        for target, cause in [(self.database, "own files"), (self.home / "no/such", "no/such")]:
            result = self.run_program(GEMKEEP, "--export", target)
            self.assertEqual(result.returncode, 1)
            self.assertIn(cause, result.stderr)
        self.assertIn("\n1,Aino,", self.output(GEMKEEP, "--scores", "labyrinth"))
