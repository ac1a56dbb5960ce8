"""Keys of one's own, and the whole application by keyboard."""
import pyatspi
from window.window import WindowTest, on_card, steps, until

VAGUE_ROLES = {pyatspi.ROLE_UNKNOWN, pyatspi.ROLE_FILLER, pyatspi.ROLE_PANEL, pyatspi.ROLE_INVALID}


class Keys(WindowTest):
    def test_rebound_key_works_is_shown_and_can_be_reset(self):
        window = self.start()
        window.key("ctrl+comma")
        window.tab_to("Explore: X")
        window.see_focus("Explore: Press a key…")
        window.key("Up")
        window.see_part("That key has a fixed use")
        window.key("p")
        window.see("That key was in use, so “Pause” has moved to X.")
        self.assertIn("explore = p\n", (self.home / "config/gemkeep/config.ini").read_text())

        window.key("Escape")
        window.tab_to("Play Dungeon")
        window.key("Return")
        window.see_focus("Playing field")
        window.key("p")
        until("exploring", lambda: self.saved_state("dungeon")["turn"] > 0)
        window.key("x")
        window.see("Paused")
        window.key("F1")
        window.see("P. Explore until something new turns up.")

        window.key("ctrl+comma")
        window.tab_to("Reset Keys")
        window.see("Explore: X")
        window.see("Pause: P")

    def test_every_action_that_a_new_key_moves_is_named(self):
        window = self.start()
        window.key("ctrl+comma")
        window.tab_to("Move up: W")
        window.see_focus("Move up: Press a key…")
        window.key("e")
        window.see_part("“Dash” has moved to W")
        window.see_part("“Second ability” has moved to W")

    def assert_tab_goes_round(self, window, place):
        names = []
        for _ in range(28):
            focus = window.focus()
            with self.subTest(place=place, after=names[-1:], role=focus.getRoleName()):
                self.assertNotEqual(focus.name, "")
                self.assertNotIn(focus.getRole(), VAGUE_ROLES)
            if focus in names[:1]:
                break
            names.append(focus)
            window.key("Tab")
        self.assertGreater(len(names), 1, place)

    def test_tab_reaches_only_named_controls_and_never_loses_the_focus(self):
        window = self.start()
        self.create_user(window, "Aino")
        self.query("INSERT INTO scores SELECT 1, 'r', id, 'labyrinth', 5, 3, 'fox', 0, '1', 1, "
                   "'lost', 'chaser', NULL, 0, 100, 1, NULL, NULL, 1, 0 "
                   "FROM users WHERE is_current")
        self.assert_tab_goes_round(window, "menu")
        for door in ("Choose Character", "Leaderboard", "Rules", on_card("dungeon", "Practice"),
                     "Profile", "Preferences", "Switch User", on_card("dungeon", "Host Game"),
                     on_card("dungeon", "Join Game"), "Play Dungeon"):
            for name in steps(door):
                window.tab_to(name)
            self.assert_tab_goes_round(window, door)
            window.key("Escape")
        window.tab_to("Play Dungeon")
        window.key("Return")
        self.assert_tab_goes_round(window, "Dungeon")
        window.key("p")
        self.assert_tab_goes_round(window, "pause")
