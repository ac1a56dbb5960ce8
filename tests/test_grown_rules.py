"""Released saves and replays still load and play on after content has been added to the games."""
import json
import re
import shutil
import subprocess

from home import BUILD, SOURCE, HomeTest

PACKAGES = "gio-2.0", "json-glib-1.0", "pango", "sqlite3"
GAMES = "labyrinth", "thief", "dungeon"
ADDED = '{ "added", "Added", "Added." }'

# A file under src/games, a pattern in it, and what replaces it. New rows go first where nothing
# depends on their order, so that the rows of the saves get other numbers.
EDITS = [
    ("dungeon/content/boons.h", r"(define DUN_N_BOONS) (\d+)", r"\1 (\2 + 1)"),
    ("dungeon/content/boons.c", r"boons\[DUN_N_BOONS\] = \{",
     rf"\g<0> {{ {ADDED}, DUN_BLADE, {{ .attack = 1 }} }},"),
    ("dungeon/content/traits.h", r"  DUN_POISONED,", r"DUN_ADDED, \g<0>"),
    ("dungeon/content/traits.c", r"conditions\[DUN_N_CONDITIONS\] = \{", rf"\g<0> {ADDED},"),
    ("dungeon/content/scoring.h", r"  DUN_SCORE_FLOORS,", r"DUN_SCORE_ADDED, \g<0>"),
    ("dungeon/content/scoring.c", r"scoring\[\] = \{", rf"\g<0> {ADDED},"),
    ("thief/content/tables.h", r"  THIEF_SCORE_GEMS,", r"THIEF_SCORE_ADDED, \g<0>"),
    ("thief/content/tables.c", r"scoring\[\] = \{", rf"\g<0> {ADDED},"),
    ("labyrinth/content/tables.h", r"  LAB_SCORE_LEVELS,", r"LAB_SCORE_ADDED, \g<0>"),
    ("labyrinth/content/tables.c", r"scoring\[\] = \{", rf"\g<0> {ADDED},"),
    ("labyrinth/content/levels.h", r"(define LAB_N_LEVELS) (\d+)", r"\1 (\2 + 1)"),
    ("labyrinth/content/levels.c", r"(?s)(plans\[LAB_N_LEVELS\] = .*?)\n\};",
     r'\1 { 23, 13, "p", 1 } };'),
    ("labyrinth/content/levels.c", r"(?s)(themes\[\] = .*?)\n\};",
     rf"\1 {{ {ADDED}, lab_carve_rooms }} }};"),
    *((f"{game}/{game}.c", r"\.version = ", r"\g<0>1 + ") for game in GAMES),
]


def ask_pkg_config(option):
    return subprocess.check_output(["pkg-config", option, *PACKAGES], text=True).split()


class GrownRules(HomeTest):
    def grow_games(self):
        """Returns the sources of the rules, in a copy that has been edited."""
        games = shutil.copytree(SOURCE / "src/games", self.home / "games")
        for name, pattern, replacement in EDITS:
            text, count = re.subn(pattern, replacement, (games / name).read_text(), count=1)
            self.assertEqual(count, 1, f"{name} has no {pattern}")
            (games / name).write_text(text)
        return [games / "gk-games.c",
                *(path for path in games.glob("*/**/*.c") if "view" not in path.parts)]

    def compile(self, *arguments):
        folders = self.home, SOURCE / "src", SOURCE / "tests", BUILD
        result = subprocess.run(
            ["cc", "-DGK_EACH_GAME=" + "".join(f"GAME({game})" for game in GAMES),
             *(f"-I{folder}" for folder in folders), *arguments, *ask_pkg_config("--cflags")],
            cwd=self.home, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stderr)

    def link(self, name, *sources):
        self.compile("-o", name, *sources, "games.o", BUILD / "src/model/libmodel.a",
                     BUILD / "src/core/libcore.a", *ask_pkg_config("--libs"))
        return self.home / name

    def test_format_1_loads_after_a_boon_a_condition_a_score_part_and_a_level_are_added(self):
        self.compile("-r", "-nostdlib", "-o", "games.o", *self.grow_games())
        sim = self.link("sim", SOURCE / "src/sim/main.c")
        formats = self.link("formats", *(SOURCE / "tests" / name for name in (
            "model/storage/test-formats.c", "player.c", "support.c", "tools/fixed-seeds.c")))

        for game, table in (("dungeon", "boons"), ("dungeon", "conditions"),
                            *((game, "scoring") for game in GAMES)):
            content = json.loads(self.run_program(sim, game, "--content").stdout)
            self.assertIn("added", content[table])
        self.assertEqual(self.run_program(sim, "labyrinth", "--level=31", "--map").returncode, 0)

        result = self.run_program(formats)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        self.assertIn("ok 2 /formats/format-1-has-a-save-of-each-kind-that-plays-on", result.stdout)

        result = self.run_program(self.link("replays", SOURCE / "tests/core/test-kept-replays.c"))
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        for game in GAMES:
            self.assertIn(f"{game} is approximate", result.stdout)
