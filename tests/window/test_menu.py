"""The main menu, its invitation to a new player, and the list of keyboard shortcuts."""
import time

import pyatspi
from window.window import TITLES, WindowTest, buttons_fit, extents, until, xdotool

INVITATION = "Pick a Name and Character"
BUTTON_ROLES = pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_TOGGLE_BUTTON


class Menu(WindowTest):
    def test_new_player_is_led_from_a_name_to_a_character_and_back(self):
        window = self.start()
        window.click(INVITATION)
        window.see_focus("Username")
        window.type("Aino\n")
        window.see_focus("OK")
        window.key("Left", "Left", "Return")
        window.see_focus("Play Labyrinth")
        window.see("A fine night for treasure, Aino.")
        self.assertIsNone(window.named(INVITATION))
        self.assertEqual(self.query("SELECT name, character FROM users WHERE is_current"),
                         [("Aino", "owl")])

    def test_new_player_can_play_at_once(self):
        window = self.start()
        window.see(INVITATION)
        window.see_focus("Play Labyrinth")
        window.key("Return")
        window.see("Level 1")

    def test_invitation_that_is_left_stays_and_leads_nowhere_later(self):
        window = self.start()
        window.tab_to(INVITATION)
        window.see_focus("Username")
        window.key("Escape")
        window.see_focus(INVITATION)
        self.create_user(window, "Aino")

    def test_no_button_covers_a_picture(self):
        """The pictures are between the header and the games' titles."""
        window = self.start()
        for size in (1280, 760), (640, 480):
            window.resize(*size)
            until("the menu to fit", lambda: buttons_fit(window))
            _, top, _, height = window.box("Switch User")
            pictures = range(top + height, min(extents(node).y for node in window.nodes()
                                               if node.name in TITLES.values()))
            self.assertEqual([node.name for node in window.nodes()
                              if node.getRole() in BUTTON_ROLES and extents(node).y in pictures],
                             [])

    def test_primary_menu_quits(self):
        window = self.start()
        window.key("F10")
        window.see("About Gemkeep")
        window.tab_to("Quit")
        until("the program to exit", lambda: window.launcher.poll() == 0)

    def test_primary_menu_opens_though_its_button_is_off_the_screen(self):
        window = self.start()
        xdotool("windowmove", "--sync", window.id(), 1400, 100)
        window.key("F10")
        window.see("About Gemkeep")
        window.close()

    def test_menu_that_was_closed_under_the_pointer_opens_again_by_a_key(self):
        window = self.start()
        x, y, width, height = window.box("More for Labyrinth")
        window.click("More for Labyrinth")
        window.see("Practice")
        window.move(x + width // 2, y + height // 2 + 45)
        for _ in range(4):
            window.key("Escape")
            window.gone("Practice")
            window.key("Return")
            window.see("Practice")
            time.sleep(0.5)  # for the pointer to enter it

    def test_shortcuts_follow_the_bindings_and_return_to_the_run(self):
        window = self.start("--play", "labyrinth")
        window.see_focus("Playing field")
        window.key("ctrl+question")
        window.see("Save the run and quit. Ctrl. Q.")
        window.see("Explore. X.")
        window.key("Down")
        window.see_focus("Rules. F1.")

        (self.home / "config/gemkeep/config.ini").write_text("[keys]\nexplore = n\n")
        window.see("Explore. N.")
        window.see_focus("Rules. F1.")
        window.key("Escape")
        window.see_focus("Resume")

    def test_tab_goes_through_the_tiles_of_the_rules(self):
        window = self.start()
        window.click("Rules")
        window.see_part("Keyboard shortcuts")
        window.tab_to("F11. Full screen", then=())
