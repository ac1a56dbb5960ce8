"""What Dungeon shows round the map, and its two looks."""
from home import has_gtk
from window.corridor import HEIGHT, ROOM, WIDTH, CorridorTest, at, hunter, item, loot, monster
from window.screen import sample
from window.window import FRAME_PIXELS, extents, until, xdotool

HERO_GLYPH = 0x6FDCFF


class DisplayTest(CorridorTest):
    def sample_cell(self, dx, dy, step=1):
        """The pixels of the middle of a cell."""
        geometry = dict(line.split("=") for line in xdotool(
            "getwindowgeometry", "--shell", self.window.id()).split())
        x, y = self.find_cell(dx, dy)
        return sample(int(geometry["X"]) + int(x) - 15, int(geometry["Y"]) + int(y) - 15, 30, 30,
                      step)

    def see_letters(self, wanted):
        until(f"letters to be {wanted}",
              lambda: (self.sample_cell(0, 0).count(HERO_GLYPH) > 50) == wanted)

    def see_look_saved(self, look):
        until("the setting", lambda: f"look = {look}\n"
              in (self.home / "config/gemkeep/config.ini").read_text())


class Looks(DisplayTest):
    def test_kit_page_and_a_key_choose_the_look_and_it_is_kept(self):
        self.window = window = self.start("--play", "dungeon")
        window.see("Pictures")
        window.tab_to("Letters")
        self.see_look_saved("letters")
        window.click("Begin")
        window.see_part("You are the blue @.")
        self.see_letters(True)

        window.key("F2")
        window.see("Move with the arrows or W A S D, or click a cell twice.")
        self.see_letters(False)
        self.see_look_saved("pictures")
        window.key("F2")
        self.see_look_saved("letters")
        window.see("Turn 0")
        window.quit()

        self.window = window = self.start("--play", "dungeon")
        window.see("Turn 0")
        self.see_letters(True)
        window.key("Escape")
        window.click("Preferences")
        window.click("Look")
        window.see("Pictures")
        window.key("Up", "Return")
        self.see_look_saved("pictures")


class Glance(DisplayTest):
    def test_list_has_each_monster_and_pointing_at_a_row_lights_its_cell(self):
        self.begin_on(ROOM, [monster("snapvine", -3, -2), hunter("goblin", 1)])
        window = self.window
        window.see("In Sight: 2")
        near = window.see_match(r"Goblin: 1 right; strikes, and you lose \d+").string
        far = window.see_match(r"Snapvine: 3 left, 2 up.*").string
        self.assertLess(window.box(near)[1], window.box(far)[1])

        def brightness():
            return sum(colour & 0xFF for colour in self.sample_cell(-3.4, -2))
        before = brightness()
        x, y, width, height = window.box(far)
        window.move(x + width / 2, y + height / 2)
        until("the cell to light up", lambda: brightness() > 1.2 * before)
        window.click(far)
        window.see("Close Card")
        window.see_part("It hits for ")
        window.see("Turn 0")

    def test_click_on_the_small_map_travels(self):
        self.begin_on(["@" + "." * 7])
        left, top, width, height = self.window.box("Map of the floor")
        unit = min(width * 2 // WIDTH, height * 2 // HEIGHT)  # the corridor is enlarged and centred
        # On the wall below the corridor, which is as good as the cell above it.
        x, y = 6.5 - 8 / 2, 1
        # Older GTK measures from inside the window's border.
        frame = 0 if has_gtk("4.10") else FRAME_PIXELS
        self.window.press(left + (frame + width) / 2 + x * unit,
                          top + (frame + height) / 2 + y * unit)
        until("the hero to get there", lambda: self.hero()["cell"] == at(6))

    def test_card_is_short_and_its_details_are_one_step_away(self):
        self.begin_on(ROOM, [hunter("troll", 1)])
        window = self.window
        window.key("i")
        window.see_part("You hit for ")
        self.assertFalse(any("Marks the three cells" in node.name for node in window.nodes()))
        card = window.see("Close Card").parent.parent
        self.assertLess(extents(card).height, window.box("Playing field")[3] / 2)
        window.key("x")
        window.see_part("Marks the three cells")
        window.click("Less")
        window.see_part("You hit for ")
        window.see("Turn 0")

    def see_card_beside_the_map(self, text):
        window = self.window
        window.see_part(text)
        until("a card as narrow as the panel",
              lambda: 0 < extents(window.see("Close Card").parent.parent).width
              < 640 - window.box("Playing field")[2])

    def test_cards_leave_the_map_clear_in_a_small_window(self):
        self.begin_on(ROOM, [hunter("troll", 1)], [loot("axe", 0, 1, seen=1)])
        window = self.window
        self.press_cell(1, 0)
        window.see("If you strike it")
        window.resize(640, 480)
        self.see_card_beside_the_map("If you strike it")
        window.click("More")
        self.see_card_beside_the_map("Marks the three cells")
        window.click("Less")
        self.take_turn(1, 0, by=self.press_cell)
        window.see_part("Troll takes ")
        window.key("Escape")
        self.take_turn("Down")
        self.see_card_beside_the_map("Wield")

    def test_window_can_shrink_past_the_guardians_bar_while_a_card_is_open(self):
        self.begin_on(ROOM, [hunter("rat-king", 1)])
        self.press_cell(1, 0)
        self.window.see("If you strike it")
        self.window.resize(640, 480)
        self.see_card_beside_the_map("If you strike it")

    def test_pointer_can_jump_from_a_button_to_its_card(self):
        self.begin_on(ROOM)
        window = self.window
        left, top, width, _ = window.box("Playing field")
        x, y, _, _ = window.box(window.see_match("Healing Potion").string)
        for _ in range(3):
            window.move(x + 20, y + 20)
            window.see_part("Click to use it")
            window.move(left + width - 60, top + 130)
            window.gone("Close Card")

    def test_dropping_is_logged(self):
        self.begin_on(ROOM)
        self.take_turn("b", "g")
        self.window.see_part("You drop: Healing Potion.")

    def test_log_is_saved_with_the_run_and_its_history_can_be_read(self):
        self.begin_on(ROOM, [hunter("goblin", 1)], pack=[item("stoneskin")])
        window = self.window
        self.take_turn("1")
        for _ in range(8):
            self.take_turn("space")
        window.quit()

        self.window = window = self.start("--play", "dungeon")
        window.see("Turn 9")
        window.key("v", "Down", "Return")
        window.see_focus("All is just as you left it.")
        window.key(*["Down"] * 9)
        until("the first turn", lambda: window.focus().name.startswith("You use: "))
        window.key("m")
        window.gone("Messages, Newest First")
        window.see_focus("Playing field")


class Titles(DisplayTest):
    """A title shows for only a few seconds, so each test looks for it before anything else."""

    def test_zone_opens_with_its_title(self):
        self.window = window = self.start("--play", "dungeon")
        window.see_focus("Begin")
        window.key("Return")
        window.see("Floors 1 to 3")
        window.gone("Floors 1 to 3")

    def test_guardian_has_a_bar_and_each_phase_a_title(self):
        self.begin_on(ROOM, [hunter("king", 1)], extra_attack=44)
        self.window.see("Phase 1 of 2")
        self.window.see("85 / 85")
        self.window.key("Right")
        self.window.see("The Hollow King commands you to kneel.")
        self.window.see("Phase 2 of 2")

    def test_next_form_gets_a_title(self):
        self.begin_on(ROOM, [hunter("king", 1, hp=1, stage=1)], extra_attack=44)
        self.window.key("Right")
        self.window.see("He rises again")
        self.window.see("130 / 130")
