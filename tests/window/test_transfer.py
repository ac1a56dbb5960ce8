"""Exporting and importing from Preferences."""
import shutil

from home import SOURCE
from window.window import WindowTest


class Transfer(WindowTest):
    def choose(self, window, button, file, verb):
        window.tab_to(button)
        window.choose_file(file, verb)

    def test_users_and_scores_go_to_another_home(self):
        file = self.home / "all.gemkeep-export"
        self.database.parent.mkdir(parents=True)
        shutil.copy(SOURCE / "tests/formats/1.db", self.database)
        window = self.start()
        window.click("Preferences")
        self.choose(window, "Export…", file, "Save")
        window.see("Export Finished")
        window.see_part(str(file))
        window.quit()

        shutil.rmtree(self.database.parent)
        window = self.start()
        window.click("Preferences")
        self.choose(window, "Import…", SOURCE / "tests/formats/1.db", "Open")
        window.see("That file is not a Gemkeep export.")
        window.key("Escape")
        window.gone("Nothing Was Imported")
        self.choose(window, "Import…", file, "Open")
        window.see_part("Added users: 2, scores: 8, saved runs: 4")
        window.key("Escape")
        window.gone("Import Finished")
        window.key("Escape")
        window.click("Leaderboard")
        window.see_part("1. Aino")
