"""Jewel Thief with the real pointer."""
import time

from home import GEMKEEP
from window.screen import sample
from window.window import WindowTest, until, xdotool

RING_HINT = ("Rest the pointer in it, or press a direction. Keep off the border. "
             "A right click or P pauses.")
PIXEL = 64
MIDDLE = 580, 260


class Thief(WindowTest):
    def start_without_guards(self, *arguments, **changes):
        """The arena holds one ruby and one gem out of the way. It is the galleon's deck, whose kegs
        roll well above and below the middle line."""
        self.window = self.start("--play", "thief", *arguments)
        state = until("the first save", lambda: self.saved_state("thief"))
        self.window.key("Escape")
        self.window.see_focus("Continue Jewel Thief")
        gems = [{"kind": "ruby", "at.x": x * PIXEL, "at.y": y * PIXEL, "taken": 0}
                for x, y in ((400, 260), (1090, 450))]
        self.replace_state("thief", state | {"stage": 16, "guards": [], "gems": gems,
                                             "waves_left": 0, "drop_ticks": 0} | changes)
        self.window.key("Return")
        self.window.click("Resume")
        self.canvas = self.window.box("Playing field")
        self.point(900, 100)

    def point(self, x, y):
        """Moves to a point of the arena, which is 1160 by 520 on a stage of 1280 by 700."""
        left, top, width, height = self.canvas
        scale = int(min(width / 32, height / 17.5)) / 40
        self.window.move(left + width / 2 + (x - 580) * scale, top + height / 2 + (y - 210) * scale)

    def take_ring(self, x, y):
        self.window.see(RING_HINT)
        self.point(x, y)
        self.window.gone(RING_HINT)

    def test_pointer_takes_a_gem_hits_the_border_and_loses(self):
        self.start_without_guards("--difficulty", "expert")
        self.take_ring(*MIDDLE)
        self.point(100, 260)
        self.window.see("200")

        # Right out of the window, and for a long time.
        xdotool("mousemove", 0, 0)
        self.window.see("1 heart")
        time.sleep(3)
        self.window.see("1 heart")
        self.take_ring(80, 260)
        until("the end", lambda: self.wander_into_border() or self.window.named("Game Over"), 60)
        self.window.see("Stage 16")
        self.window.see_part("The Ghost Galleon · Expert · ")
        self.window.see("You tripped the alarm at the border.")
        self.window.type("Aino")
        self.window.key("Return")
        self.window.gone("Save Score")
        seed, = self.query("SELECT seed FROM scores")[0]
        self.window.click(f"Seed {seed}")
        self.window.key("Escape")
        self.window.choose_on_card("thief", "Practice")
        self.window.see_focus("Seed")
        self.window.key("ctrl+v")
        field = self.window.see("Seed").queryText()
        until("the seed", lambda: field.getText(0, field.characterCount) == seed)

        for difficulty, rows in (("expert", 1), ("normal", 0)):
            table = self.run_program(GEMKEEP, "--scores", "thief", "--difficulty", difficulty)
            self.assertEqual(table.stdout.count(",Aino,200,16,"), rows)

    def test_heart_lost_at_the_border_is_saved_at_once(self):
        self.start_without_guards("--difficulty", "expert")
        self.take_ring(*MIDDLE)
        # A pause saves, so the next save by the clock is two seconds off.
        self.window.key("p")
        self.window.see("Paused")
        self.point(900, 100)
        self.window.key("p")
        self.take_ring(*MIDDLE)
        xdotool("mousemove", 0, 0)
        self.window.see("1 heart")
        self.window.wait_for_store()
        self.window.close()
        self.assertEqual(self.saved_state("thief")["lives"], 1)

    def wander_into_border(self):
        self.point(80, 260)
        time.sleep(3)
        self.point(-20, 260)
        time.sleep(2)

    def test_pause_lets_nobody_jump_across_the_arena(self):
        self.start_without_guards()
        self.take_ring(*MIDDLE)
        self.window.key("p")
        self.window.see("Paused")
        self.point(100, 260)
        self.window.key("p")
        self.window.see(RING_HINT)
        state = self.peek(self.window, "thief")
        self.assertEqual((state["score"]["gems"], state["hits"]), (0, 0))

    def test_keys_move_the_thief_until_the_mouse_does(self):
        self.start_without_guards()
        self.window.see(RING_HINT)
        time.sleep(1)
        xdotool("keydown", "Left", "sleep", 0.4, "keyup", "Left")
        self.window.gone(RING_HINT)
        self.point(1000, 200)
        self.window.see(RING_HINT)
        self.assertLess(self.peek(self.window, "thief")["at.x"], MIDDLE[0] * PIXEL)

    def look(self, x, y, width, height):
        """At an area of the window, whose client area starts inside its frame."""
        place = dict(line.split("=") for line in
                     xdotool("getwindowgeometry", "--shell", self.window.id()).split())
        return sample(int(place["X"]) + x, int(place["Y"]) + y, width, height, 2)

    def test_right_click_pauses_and_resumes_and_no_button_lures_the_pointer_out(self):
        self.start_without_guards(tick=200)
        button = self.window.box("Pause")
        self.assertGreater(len(set(self.look(*button))), 1)
        self.take_ring(*MIDDLE)
        until("the button to go", lambda: len(set(self.look(*button))) == 1)
        xdotool("click", 3)
        self.window.see("Paused")
        until("the button", lambda: len(set(self.look(*button))) > 1)
        xdotool("click", 3)
        self.window.gone("Paused")
        self.window.see("A Break in Play")
        state = self.peek(self.window, "thief")
        self.assertEqual((state["hits"], state["stops"]), (0, 1))

    def test_right_click_resumes_even_if_gtk_cancels_its_gesture(self):
        """Another button does so for certain, and a made-up motion now and then."""
        self.start_without_guards()
        self.take_ring(*MIDDLE)
        xdotool("click", 3)
        self.window.see("Paused")
        xdotool("mousedown", 3, "sleep", 0.2, "click", 2, "sleep", 0.5)
        self.window.see("Paused")
        xdotool("mouseup", 3)
        self.window.gone("Paused")

    def test_near_miss_fills_the_meter_and_a_click_picks_a_pocket(self):
        guard = {"kind": "watchman", "at.x": 800 * PIXEL, "at.y": 305 * PIXEL}
        self.start_without_guards(guards=[guard], meter=3)
        self.take_ring(*MIDDLE)
        self.point(950, 260)
        until("a full meter", lambda: self.saved_state("thief")["meter"] == 4)
        self.point(700, 260)
        xdotool("click", 1, "sleep", 0.2)
        self.point(900, 260)
        self.window.see("850")
        # The meter's changes have not resized the arena, which would stop play.
        self.assertEqual(self.peek(self.window, "thief")["stops"], 0)

    def test_victory_is_taken_with_a_click(self):
        self.set_desktop("gtk-enable-animations=false")
        self.start_without_guards(stage=24, gems=[], choosing=1, lives=2)
        self.take_ring(*MIDDLE)
        self.point(387, 260)
        xdotool("sleep", 0.3, "click", 1)
        self.window.see_part("A Clean Getaway")
        xdotool("click", "--repeat", 2, "--delay", 100, 1)
        self.window.see("Victory")
        self.window.see("The Getaway")

    def test_difficulty_is_chosen_on_the_card(self):
        window = self.start()
        window.see("Normal")
        window.choose_on_card("thief", "Hard")
        window.gone("Expert")
        window.gone("Normal")
        window.see("Hard")
        window.click("Play Jewel Thief")
        self.assertEqual(until("a save", lambda: self.saved_state("thief"))["difficulty"], "hard")
