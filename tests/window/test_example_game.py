"""The example game of docs/adding-a-game.md gets all that the games share, from its own folder."""
from home import BUILD
from window.window import WindowTest, buttons_fit, until

PROGRAM = BUILD / "tests/gemkeep-with-example"


class ExampleGame(WindowTest):
    def test_has_a_card_and_a_rules_page(self):
        window = self.launch(PROGRAM)
        window.see("Catch what glitters.")
        window.resize(640, 480)
        until("the menu to fit", lambda: buttons_fit(window))
        window.tab_to("More for Gem Rain")
        window.tab_to("Storm")
        window.gone("Practice")
        window.see("Storm")
        window.tab_to("Rules")
        window.click("Gem Rain")
        window.see("Catch the gems. Each skull costs a heart.")
        window.see("What Falls")
        window.see("Leap to the other side")

    def test_option_key_save_and_board(self):
        config = self.home / "config/gemkeep/config.ini"
        config.parent.mkdir(parents=True)
        config.write_text("[rain]\npace = storm\n[keys]\nleap = q\n")
        window = self.launch(PROGRAM)
        self.create_user(window, "Aino")
        window.tab_to("Play Gem Rain")
        window.see_focus("Playing field")
        window.key("Left", "q", "Escape")
        window.see_focus("Continue Gem Rain")
        window.quit()
        state = self.saved_state("rain")
        self.assertEqual((state["pace"], state["lane"]), ("storm", 4))

        self.replace_save("rain", state | {"gems": 7, "lives": 1, "cells": "1" * 56},
                          setup={"seed": "1", "pace": "storm"})
        window = self.launch(PROGRAM)
        window.tab_to("Continue Gem Rain")
        window.click("Resume")
        window.see("A skull fell on you.")
        window.see("Level 1")
        window.see_part("Storm · ")
        self.assertEqual(self.query("SELECT board, points FROM scores"), [("rain:storm", 70)])
        window.key("Escape")
        window.tab_to("Leaderboard")
        window.see_part("1. Aino. Thief. Level 1. ")
