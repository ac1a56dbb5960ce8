"""Getting to replays: from the rows of the leaderboard, and from files."""
import subprocess
import time

from home import BUILD, GEMKEEP, SOURCE
from window.window import WindowTest, buttons_fit, until, xdotool

REPLAY_PAGE = "Next Level"


class ReplayFiles(WindowTest):
    def play_as_aino(self):
        """Returns the stored replay of her one run of Labyrinth."""
        self.assertEqual(self.run_program(BUILD / "tests/tireless-player", "labyrinth", "1")
                         .returncode, 0)
        self.query("INSERT INTO users (id, name, name_key, is_current) "
                   "VALUES (7, 'Aino', 'aino', 1)")
        self.query("UPDATE scores SET user = 7")
        file, = self.database.parent.glob("replays/*")
        return file

    def choose(self, window, downs):
        """From the menu of the row that has the focus."""
        window.key("Return")
        window.see("Save as File…")
        window.key(*["Down"] * downs, "Return")

    def test_watch_button_works_on_every_visit(self):
        self.play_as_aino()
        window = self.start()
        for _ in range(2):
            window.click("Leaderboard")
            window.click("Watch")
            window.see(REPLAY_PAGE)
            window.key("Escape")
            window.see("Replay Menu")
            window.key("Escape")

    def test_row_is_watched_starred_and_saved(self):
        star = self.play_as_aino().with_suffix(".star")
        window = self.start()
        window.resize(640, 480)
        window.click("Leaderboard")
        window.click("Watch")
        window.see(REPLAY_PAGE)
        window.see_part("Aino")
        window.key("Escape")
        window.see("Replay Menu")
        self.assertTrue(buttons_fit(window))
        window.tab_to("1. Aino", then=())

        self.choose(window, 1)
        until("the star", star.exists)
        until("the row to say so", lambda: "starred" in window.focus().description)
        self.choose(window, 1)
        until("the star to go", lambda: not star.exists())
        until("the row to say so", lambda: "starred" not in window.focus().description)

        self.choose(window, 2)
        sent = self.home / "sent.gemkeep"
        window.choose_file(sent)
        until("the file", lambda: "\nlabyrinth,Aino,"
              in self.run_program(GEMKEEP, "--verify", sent).stdout)

    def test_file_opens_at_the_start_and_over_a_run(self):
        file = self.play_as_aino()
        window = self.start(file.as_uri())
        window.see(REPLAY_PAGE)
        window.key("Escape")
        window.click("Play Dungeon")
        window.click("Begin")
        window.see_focus("Playing field")
        window.key("space")
        window.see("Turn 1")

        subprocess.run([GEMKEEP, file.name], cwd=file.parent, env=self.env, check=True, timeout=20)
        window.see(REPLAY_PAGE)
        window.key("Escape")
        window.see("Turn 1")
        self.assertEqual(self.saved_state("dungeon")["turn"], 1)

    def test_bad_file_gets_a_message_and_a_dropped_one_is_watched(self):
        file, bad = self.play_as_aino(), self.home / "<b>.gemkeep"
        bad.write_text("Dear Aino")
        window = self.start(bad)
        window.see(f"This is not a Gemkeep replay, or it is damaged or cut short. File: {bad}")
        window.key("Escape")
        window.gone("Can’t Open the Replay")
        target = xdotool("search", "--onlyvisible", "--name", "^Gemkeep$").strip()

        source = subprocess.Popen([SOURCE / "tests/tools/drag-source.py", file],
                                  env=self.env | {"GTK_A11Y": "none", "GSK_RENDERER": "cairo"})
        self.addCleanup(source.wait)
        self.addCleanup(source.kill)
        files = until("the files", lambda: xdotool("search", "--onlyvisible", "--name", "^Files$"))
        xdotool("mousemove", "--window", files.strip(), 30, 30, "sleep", 0.3, "mousedown", 1)
        xdotool("mousemove_relative", 20, 20, "sleep", 0.5)
        for x in range(300, 400, 10):
            xdotool("mousemove", "--window", target, x, 100, "sleep", 0.1)
        xdotool("mouseup", 1)
        window.see(REPLAY_PAGE)

    def test_row_of_the_result_page_is_watched(self):
        self.play_as_aino()
        window = self.start("--play", "labyrinth")
        window.see("Level 1")
        window.quit()
        self.doom_labyrinth_hero(self.saved_state("labyrinth"))
        window = self.start("--play", "labyrinth")
        window.see_focus("Resume")
        window.key("Return")
        time.sleep(1.5)
        window.key("Down")
        window.see("Replay Menu")
        window.tab_to("Replay Menu", then=())
        self.choose(window, 0)
        window.see(REPLAY_PAGE)
