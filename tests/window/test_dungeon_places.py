"""Exploring, shops, vaults and altars in the window."""
from window.corridor import STURDY, CorridorTest, at, loot, monster
from window.window import until

LONG_WAY = "@" + "." * 28
NOTHING_MORE = "There is nothing more that you can safely explore."


class Exploring(CorridorTest):
    def explore_to(self, name, dx):
        """It has to stop, and to say how far off the thing at dx is."""
        self.window.key("x")
        steps = int(self.window.see_match(rf"You stop\. {name}: (\d+) right\.")[1])
        self.assertEqual(self.hero()["cell"], at(dx - steps))

    def test_stops_for_a_find_and_for_a_monster_and_says_so(self):
        self.begin_on(["@" + "." * 12 + "U" + "." * 15, "#" * 12 + "..."],
                      [monster("goblin", 25, conditions={"snared": 99})])
        self.explore_to("Healing Spring", 13)
        self.explore_to("Goblin", 25)
        self.take_turn("space")
        self.window.key("x")
        self.window.see("You can’t explore while a monster is after you.")

    def test_stops_when_hurt_and_says_so(self):
        self.begin_on([LONG_WAY], conditions={"poisoned": 5})
        self.window.key("x")
        self.window.see_part("You stop, because you are hurt.")
        self.assertEqual(self.hero()["cell"], at(1))

    def test_blow_at_a_picked_monster_is_not_called_a_stop(self):
        self.begin_on([LONG_WAY], [monster("goblin", 1, alert_turns=9)])
        self.take_turn("i", "Return")
        self.window.see_part("Goblin hits you")
        self.assertIsNone(self.window.named("You stop, because you are hurt."))

    def test_stops_short_of_an_ambusher(self):
        self.begin_on([LONG_WAY], [monster("viper", 14)],
                      [loot("gold", 9, count=5), loot("gold", 13, count=70)])
        self.explore_to("Viper", 14)
        self.window.key("x")
        self.window.see_part(NOTHING_MORE + " Viper lies in wait.")
        state = self.state()
        hero = state["party"][0]
        self.assertEqual((hero["gold"], hero["hp"], state["monsters"][0]["alert_turns"]),
                         (5, STURDY, 0))

    def test_stops_short_of_a_rune_which_wakes_the_sleeper_when_crossed(self):
        self.begin_on(["@" + "." * 11 + "R" + "." * 10], [monster("goblin", 16, is_dormant=1)],
                      [loot("gold", 11, count=5), loot("gold", 13, count=70)])
        self.explore_to("Warning Rune", 12)
        self.window.key("x")
        self.window.see_part(NOTHING_MORE + " Left for you to decide: Warning Rune.")
        state = self.state()
        hero = state["party"][0]
        self.assertEqual((hero["cell"], hero["gold"], state["monsters"][0]["is_dormant"]),
                         (at(11), 5, 1))
        self.assertEqual(self.take_turn("Right")["monsters"][0]["is_dormant"], 0)

    def test_says_that_the_way_on_is_past_a_guardians_rune(self):
        self.begin_on(["@R" + "." * 20], [monster("rat-king", 20, is_dormant=1)])
        self.window.key("x")
        self.window.see_part("Warning Rune. The way on is past a rune, where the guardian sleeps.")

    def test_portcullises_that_move_together_are_logged_once(self):
        self.begin_on(["E@.", "E.."])
        with self.editing() as state:
            state["arena"] = at(0)
        self.assertNotIn("E", self.take_turn("Right")["tiles"])
        self.window.see("A portcullis rises.")

    def test_leaves_wares_gates_and_altars_to_the_player(self):
        self.begin_on(["..%", "@.C", "#H#", "#.#"], [], [loot("fury", 2, -1, price=5)], gold=900)
        self.window.key("x")
        self.window.see_part("Left for you to decide: Gilded Altar, Stall, Vault Gate.")
        self.assertEqual(self.hero()["gold"], 900)


class Places(CorridorTest):
    def test_shop_takes_gold_but_no_score_and_gives_no_credit(self):
        self.begin_on(["@.%%%"], [], [loot("gold", 1, count=100), loot("fury", 2, price=60),
                                      loot("stoneskin", 3, price=41), loot("zeal", 4, price=40)])
        window = self.window
        score = self.take_turn("Right")["score"]
        self.assertEqual(score["treasure"], 100)
        self.assertEqual(self.take_turn("Right")["party"][0]["gold"], 100)
        window.see("Costs 60 gold. You have 100.")
        self.assertEqual(self.take_turn("Buy", by=window.click)["party"][0]["gold"], 40)
        window.see_part("You pay 60 gold.")

        self.take_turn("Right")
        window.see("Costs 41 gold. You have 40.")
        self.assertIsNone(window.named("Buy"))
        window.key("g", "Return")
        window.see("You can’t afford that.")
        self.assertEqual(self.take_turn("Right")["party"][0]["gold"], 40)

        state = self.take_turn("g")
        hero = state["party"][0]
        self.assertEqual([each["kind"] for each in hero["pack"] if each["count"]],
                         ["healing", "fury", "zeal"])
        self.assertEqual((hero["gold"], state["score"]), (0, score))
        self.assertEqual([each["kind"] for each in state["loot"]], ["stoneskin"])

    def test_gate_opens_only_with_a_key_and_uses_it_up(self):
        self.begin_on(["@.", "HH", ".."], [], [loot("key", 1)])
        window = self.window
        window.key("Down")
        window.see("The gate is locked, and you have no key.")
        window.see("Turn 0")

        self.assertEqual(self.take_turn("Right")["keys"], 1)
        state = self.take_turn("Down")
        window.see_part("The key turns, and the gate opens.")
        self.assertEqual((state["keys"], state["tiles"][at(0, 1):at(2, 1)]), (0, "H."))
        self.assertEqual(self.take_turn("Down")["party"][0]["cell"], at(1, 1))
        window.key("Left")
        window.see_match(r"^The gate is locked")
        self.assertEqual(self.state()["tiles"][at(0, 1)], "H")

    def test_clicks_walk_to_a_gate_and_open_it(self):
        self.set_desktop("gtk-enable-animations=false")
        self.begin_on(["@..", "##H", "##."], [], [loot("key", 1)])
        for _ in range(2):
            self.press_cell(2, 1)
        self.window.see("Turn 2")
        self.assertEqual((self.hero()["cell"], self.state()["keys"]), (at(2), 1))
        self.press_cell(0, 1)
        self.window.see("Vault Gate")
        self.assertEqual(self.take_turn(0, 1, by=self.press_cell)["tiles"][at(2, 1)], ".")

    def test_altar_asks_its_price_and_takes_it_only_when_told(self):
        self.begin_on(["@A"])
        window = self.window
        self.assertEqual(self.take_turn("Right")["party"][0]["hp"], STURDY)
        price = int(window.see_match(r"Give up (\d+) hit points")[1])
        full = int(window.see_match(rf"^{STURDY} / (\d+)")[1])
        window.click("Pay the Price")
        window.see(f"{STURDY - price} / {full - price}")
        window.see("Choose a Boon")
        window.key("1")
        until("the boon", lambda: sum(self.hero()["boons"].values()) == 1)
        window.gone("Choose a Boon")
        self.assertIsNone(window.named("Pay the Price"))

    def test_altar_refuses_a_purse_that_is_one_short(self):
        self.begin_on(["@C."], [], [loot("gold", 2)], hp=1)
        window = self.window
        self.take_turn("Right")
        price = int(window.see_match(r"Give (\d+) gold")[1])
        window.key("Escape")
        self.change_hero(gold=price - 1)
        self.take_turn("space")
        window.see("You can’t pay its price.")
        self.assertIsNone(window.named("Pay the Price"))
        window.key("Return")
        self.assertEqual(self.take_turn("Right")["party"][0]["gold"], price)

        self.take_turn("Left")
        window.see("Pay the Price")
        self.assertEqual(self.take_turn("Return")["party"][0]["gold"], 0)
        window.see_match(r"^(\d{3}) / \1$")
