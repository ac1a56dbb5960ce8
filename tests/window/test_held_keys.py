"""Keys that are still down when something else happens."""
import contextlib
import signal
import time

from window.corridor import CorridorTest
from window.window import until, xdotool

REPEAT_DELAY_S = 0.66  # the X server's own


@contextlib.contextmanager
def holding(*keys):
    xdotool("keydown", *keys)
    try:
        yield
    finally:
        xdotool("keyup", *keys)


class HeldKeys(CorridorTest):
    def lose_as_guest(self):
        """Leaves a hero under a brute, paused."""
        window = self.start("--play", "labyrinth")
        state = until("the first save", lambda: self.saved_state("labyrinth"))
        window.key("Escape")
        window.see_focus("Continue Labyrinth")
        self.doom_labyrinth_hero(state)
        window.key("Return")
        window.see_focus("Resume")
        return window

    def test_held_p_pauses_once(self):
        window = self.start("--play", "labyrinth")
        window.see_focus("Playing field")
        with holding("p"):
            window.see("Paused")
            for _ in range(20):
                time.sleep(0.1)
                self.assertEqual(window.focus().name, "Resume")
        window.key("p")
        window.gone("Paused")

    def test_held_f4_starts_over_once(self):
        window = self.start("--play", "thief")
        self.assertEqual(until("a save", lambda: self.saved_state("thief"))["seed"], "1")
        with holding("F4"):
            time.sleep(REPEAT_DELAY_S + 1)
        window.quit()
        self.assertEqual(self.saved_state("thief")["seed"], "2")

    def test_keys_held_from_the_game_do_nothing_on_the_result(self):
        for keys in ("Right", "space"), ("space", "Right"), ("space", "d"):
            with self.subTest(keys):
                window = self.lose_as_guest()
                window.key("Return")
                window.see_focus("Playing field")
                with holding(*keys):
                    window.see_focus("Play Again")
                    time.sleep(1)
                time.sleep(0.4)
                window.see_focus("Play Again")
                self.assertEqual(window.text("Username"), "")
                window.quit()

    def test_escape_cancels_a_button_that_enter_is_still_down_on(self):
        for button in "Save Score", "Seed ":
            with self.subTest(button):
                window = self.lose_as_guest()
                window.key("Return")
                window.see_focus("Playing field")
                window.key("Down")
                window.see_focus("Play Again")
                window.type("Aino")
                window.tab_to(button, then=())
                window.overlap("Return", "Escape")
                window.see_focus("Play Labyrinth")
                window.quit()
                self.assertEqual(self.query("SELECT name FROM users WHERE id > 0"), [])

    def test_page_goes_from_under_an_open_menu_in_a_stall_that_outlasts_the_tooltip_delay(self):
        xdotool("mousemove", 0, 0)
        window = self.start()
        window.tab_to("Preferences", then=())
        time.sleep(1)  # while that page is built
        # Enter clicks after 250 ms, and the tooltip's timer starts as the menu opens.
        xdotool("keydown", "--delay", 0, "Return", "key", "--delay", 0, "F10", "sleep", 0.15)
        window.launcher.send_signal(signal.SIGSTOP)
        time.sleep(0.7)
        window.launcher.send_signal(signal.SIGCONT)
        xdotool("sleep", 0.3, "keyup", "Return")
        window.see("Window size")

    def test_held_enter_does_not_answer_the_question_that_it_opened(self):
        window = self.start("--play", "labyrinth")
        window.see_focus("Playing field")
        window.key("Escape")
        window.tab_to("Play Labyrinth", then=())
        with holding("Return"):
            window.see("Give Up the Saved Run?")
            time.sleep(REPEAT_DELAY_S + 0.5)
        window.see("Give Up the Saved Run?")
        window.key("Return")
        window.gone("Give Up the Saved Run?")

    def test_held_backspace_goes_on_erasing(self):
        window = self.start()
        window.click("Switch User")
        window.see("Create User")
        window.type("Aino Aino")
        with holding("BackSpace"):
            until("an empty field", lambda: window.text("Username") == "")

    def test_nothing_is_queued_through_a_stall(self):
        self.begin(monster_at=(39, 10))
        with holding("Right"):
            self.window.gone("Turn 0")
            self.window.launcher.send_signal(signal.SIGSTOP)
            time.sleep(3)
        turns = self.saved_state("dungeon")["turn"]
        time.sleep(0.3)
        self.window.launcher.send_signal(signal.SIGCONT)
        time.sleep(1)
        self.window.quit()
        # The save may have been one turn behind.
        self.assertLessEqual(self.saved_state("dungeon")["turn"], turns + 1)

    def test_key_comes_up_though_its_repeats_were_dropped(self):
        window = self.start("--play", "thief", "--difficulty", "easy")
        state = until("the first save", lambda: self.saved_state("thief"))
        window.key("Escape")
        window.see_focus("Continue Jewel Thief")
        self.replace_save("thief", state | {"guards": []})
        window.key("Return")
        window.see_focus("Resume")
        window.key("Return")
        window.see_focus("Playing field")
        time.sleep(1)
        window.launcher.send_signal(signal.SIGSTOP)
        with holding("Left"):
            time.sleep(REPEAT_DELAY_S + 0.5)
        window.launcher.send_signal(signal.SIGCONT)
        time.sleep(3)
        window.quit()
        self.assertGreater(self.saved_state("thief")["at.x"], state["at.x"] * 0.8)
