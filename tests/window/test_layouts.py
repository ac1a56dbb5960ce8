"""Other keyboards, with keys pressed by their place."""
import subprocess
import time

from window.corridor import HERO, CorridorTest, cell
from window.screen import sample
from window.window import until, xdotool

# Keycodes, by what a US keyboard has there.
ONE, SIX, SEVEN, Q, W, S, H, L, COMMA, CAPS_LOCK, PAD_0 = 10, 15, 16, 24, 25, 39, 43, 46, 59, 66, 90
MAP = 500, 400, 600, 300, 6


class Layouts(CorridorTest):
    def use_layout(self, *layout):
        self.addCleanup(subprocess.run, ["setxkbmap", "us", ""], check=True)
        subprocess.run(["setxkbmap", *layout], check=True)

    def assert_zooms(self, key):
        """With no animations, nothing else changes the picture."""
        time.sleep(0.5)
        before = sample(*MAP)
        self.window.key(key)
        until("the zoom", lambda: sample(*MAP) != before)
        self.window.see("Turn 0")

    def begin_wounded(self, *layout):
        self.set_desktop("gtk-enable-animations=false")
        self.use_layout(*layout)
        self.begin(monster_at=(30, 10), hp=5)

    def assert_drinks(self, key):
        self.assertEqual(self.hero()["hp"], 5)
        self.window.key(key)
        until("the potion", lambda: self.hero()["hp"] > 5)

    def test_czech_plus_zooms_and_the_first_slot_has_another_key(self):
        self.begin_wounded("cz")
        self.assert_zooms(ONE)
        self.window.key("F1")
        self.window.see("7. 2. 3. 4. 5. 6. Use an item in the pack; with Shift, look at it.")
        self.window.key("Escape")
        self.window.see_focus("Playing field")
        self.assert_drinks(SEVEN)

    def test_french_minus_zooms_and_the_first_key_is_the_first_slot(self):
        self.begin_wounded("fr")
        self.assert_zooms(SIX)
        self.assert_drinks(ONE)
        self.window.key("F1")
        self.window.see_part("So do Z Q S D, H J K L and")

    def test_shortcuts_are_listed_as_they_are_printed_on_a_french_keyboard(self):
        self.use_layout("fr")
        window = self.start()
        window.key("ctrl+question")
        window.see("Move up. Z.")
        window.see("First ability. A.")

    def test_neo_i_inspects(self):
        self.use_layout("de", "neo")
        self.begin()
        self.window.key(S)
        self.window.see("Snapvine")
        self.window.see("Turn 0")
        self.window.key(f"ctrl+{COMMA}")
        self.window.see("In Dungeon this key is a command, so use the arrow there.")

    def test_russian_moves_by_place_and_has_its_shortcuts(self):
        self.use_layout("ru")
        self.begin(monster_at=(30, 10))
        self.window.key(L, L, H)
        self.window.see("Turn 3")
        self.window.key("F1")
        self.window.see("Ctrl. Й. Save the run and quit.")
        self.window.key(f"ctrl+{COMMA}")
        self.window.see("Pause: З")
        self.window.key(f"ctrl+{Q}")
        until("the program to exit", lambda: self.window.launcher.poll() == 0)
        self.assertEqual(self.hero()["cell"], cell(*HERO) + 1)

    def test_hints_follow_a_change_of_layout(self):
        window = self.start("--play", "dungeon", "--seed", "2")
        window.see_part("Move with the arrows or W A S D")
        self.use_layout("fr")
        window.key(W)
        window.see_part("Move with the arrows or Z Q S D")

    def test_caps_lock_changes_nothing(self):
        self.begin()
        xdotool("key", CAPS_LOCK)
        self.addCleanup(xdotool, "key", CAPS_LOCK)
        self.window.key(H)
        until("the step", lambda: self.hero()["cell"] == cell(*HERO) - 1)

    def test_number_pad_0_can_be_bound(self):
        window = self.start()
        window.key("ctrl+comma")
        window.tab_to("Pause: P")
        window.see_focus("Pause: Press a key…")
        window.key("Shift_L")
        window.see_part("That key can’t be used")
        window.key(PAD_0)
        window.see("Pause: Num 0")
        window.key("Escape")
        window.click("Play Labyrinth")
        window.see_focus("Playing field")
        window.key(PAD_0)
        window.see("Paused")
