"""Earning a trophy, and finding it afterwards, in the window."""
from window.corridor import CorridorTest, hunter, loot
from window.window import buttons_fit, until


class Trophies(CorridorTest):
    def test_trophy_is_announced_above_the_play_and_shown_at_the_end_and_in_the_cabinet(self):
        self.begin_on(["@..."], [hunter("snapvine", 3)], [loot("gold", 1, count=1, seen=1)],
                      gold=499, hp=7)
        window = self.window
        field = window.box("Playing field")
        window.key("Right")
        _, top, _, height = window.box("Nest Egg")
        self.assertLessEqual(top + height, field[1])
        self.assertEqual(window.box("Playing field"), field)
        window.see_focus("Playing field")
        window.gone("Nest Egg")
        window.see("Floor 1")

        window.key("Right")
        window.click("Do It Anyway")
        window.see("New trophy")
        window.see("Have 500 gold at once.")
        until("the summary", lambda: "New trophy. Nest Egg." in window.focus().description)
        window.click("Main Menu")
        window.click("Profile")
        window.see("1 of 20 earned")
        window.see_part("Nest Egg. Earned ")

    def test_cabinet_has_what_scores_prove_and_tells_of_each_trophy_by_keys_and_pointer(self):
        window = self.start()
        self.add_dungeon_win(0)
        window.resize(640, 480)
        window.click("Profile")
        window.see("0 of 20 earned")
        window.click("Dungeon")
        window.see("2 of 20 earned")
        window.see("1 of 6 so far")
        until("the page to fit", lambda: buttons_fit(window))

        window.tab_to("Rat Catcher. Earned ", then=["Down"])
        window.see_focus("Teetotal. Not earned yet.")
        window.see_part("Hint: Springs and stairs heal too")
        self.assertIn("Reach floor 7 without drinking a potion.", window.focus().description)
        window.click("Three at a Blow. Not earned yet.")
        window.see("Kill three monsters in one turn.")
