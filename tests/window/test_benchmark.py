"""The benchmark that builds a window of its own still runs. Its times are not judged here."""
import subprocess

from home import BUILD, HomeTest

PAGES = ("scores", "my-scores", "profile", "users", "characters", "rules", "practice",
         "preferences", "pick", "daily", "shortcuts")


class Responses(HomeTest):
    def test_times_every_page_of_every_game(self):
        output = subprocess.check_output([BUILD / "tests/benchmarks/responses", "pages"],
                                         env=self.env, text=True)
        self.assertEqual([line.split()[:2] for line in output.splitlines()],
                         [[page, game] for page in PAGES
                          for game in ("labyrinth", "thief", "dungeon")])
