"""Two windows, each with a home of its own, from hosting to a shared floor."""
import shutil
import subprocess

from home import GEMKEEP, SOURCE, find_free_port
from window.corridor import HEIGHT, WIDTH, cell, hunter
from window.window import WindowTest, read_code, until


class Pair(WindowTest):
    def start_friend(self, *arguments):
        """On a session bus of its own, or the first window would answer in its place."""
        address = subprocess.run(["xprop", "-root", "AT_SPI_BUS"], capture_output=True, text=True)
        return self.launch("env", f"XDG_DATA_HOME={self.home}/friend",
                           "AT_SPI_BUS_ADDRESS=" + address.stdout.split('"')[1],
                           "dbus-run-session", "--", GEMKEEP, *arguments)

    def meet(self):
        self.choose_kits()
        self.host.click("Begin")
        for window in self.host, self.friend:
            window.see("Floor 1")
        self.friend.see("Hunter")

    def choose_kits(self, tier_won=None):
        """Leaves the friend waiting for the host to begin."""
        self.host = host = self.start()
        self.create_user(host, "Aino")
        if tier_won is not None:
            self.add_dungeon_win(tier_won)
        host.choose_on_card("dungeon", "Host Game")
        host.see("127.0.0.1")
        host.see("24816")
        code = read_code(host)

        self.friend = friend = self.start_friend()
        self.create_user(friend, "<b>Eero")
        friend.choose_on_card("dungeon", "Join Game")
        friend.see_focus("Address")
        friend.type("127.0.0.1\n000000000000\n")
        friend.see_part("That is the wrong join code.")
        friend.click("Join code")
        friend.key("ctrl+a")
        friend.type(code.lower() + "\n")
        friend.see("Aino is here. You begin when both have chosen.")
        friend.key("Right", "Right", "Return")
        friend.see("Waiting for Aino to choose…")
        host.activate()
        host.see("<b>Eero is ready, and has chosen: Hunter.")

    def lay_out_floor(self, floor=1, monster=None, n_afflicted=2, **condition):
        """A room with the stairs below the host, and a rat that is after both."""
        self.host.key("Escape")
        self.host.click("Save and Leave")
        self.friend.see_part("The host has left the game.")
        state = self.saved_state("dungeon-pair")
        tiles = ["#"] * WIDTH * HEIGHT
        for y in range(9, 12):
            tiles[cell(8, y):cell(15, y)] = "." * 7
        tiles[cell(10, 11)] = ">"
        for hero, x in zip(state["party"], (10, 11)):
            hero["cell"] = cell(x, 10)
        for hero in state["party"][:n_afflicted]:
            hero.update(condition)
        rat = hunter("rat", 3, hp=1) | (monster or {})
        self.replace_save("dungeon-pair", state | {
            "tiles": "".join(tiles), "known": " " * len(tiles), "entrance": cell(10, 10),
            "floor": floor, "monsters": [rat], "loot": []})

        port = find_free_port()
        self.run_program(GEMKEEP, f"--host={port}")
        self.host.see_part("Floor 1: your saved run goes on")
        self.friend.activate()
        self.friend.quit()
        self.arguments = "--join", f"localhost:{port}", "--code", read_code(self.host)
        self.friend = self.start_friend(*self.arguments)
        self.friend.see_focus("Playing field")

    def press(self, window, *keys):
        window.activate()
        window.key(*keys)

    def test_copied_invitation_is_all_that_the_friend_pastes(self):
        host = self.start("--host")
        host.click("Copy the Invitation")
        host.see("Copied")
        friend = self.start_friend()
        friend.choose_on_card("dungeon", "Join Game")
        friend.see_focus("Address")
        friend.key("ctrl+v")
        until("the paste", lambda: friend.focus().queryText().characterCount > 0)
        friend.key("Return")
        friend.see_part("You begin when both have chosen.")

    def test_from_hosting_to_a_shared_floor(self):
        self.meet()
        self.lay_out_floor()
        host, friend = self.host, self.friend
        self.press(host, "Down")
        host.see("Waiting for <b>Eero to act…")
        friend.see("Your turn: Aino is waiting for you.")
        self.press(friend, "p")
        host.see("Waiting for <b>Eero, who has paused…")
        friend.click("Resume")
        host.see("Waiting for <b>Eero to act…")
        self.press(friend, "space")
        friend.see("Turn 1")
        self.press(friend, "Right")
        host.see_part("Rat dies.")

        self.press(friend, "shift+1", "f")
        host.see_part("<b>Eero gives you: Healing Potion.")
        self.press(friend, "f")
        host.see_part("<b>Eero flags a cell for you.")

        self.press(friend, "ctrl+q")
        host.see_part("<b>Eero can join again. Address 127.0.0.1")
        friend = self.start_friend(*self.arguments)
        host.see_part("<b>Eero is back.")
        self.press(host, "Return")
        friend.activate()
        friend.click("Climb the Stairs")
        for window in host, friend:
            window.see("Floor 2")
            window.see("Choose a Boon")
        until("the save", lambda: self.saved_state("dungeon-pair")["floor"] == 2)

    def test_run_that_was_saved_in_format_1_goes_on(self):
        self.database.parent.mkdir(parents=True)
        shutil.copy(SOURCE / "tests/formats/1.db", self.database)
        port = find_free_port()
        host = self.start(f"--host={port}")
        host.see_part("Floor 4: your saved run goes on")
        turn = self.saved_state("dungeon-pair")["turn"]
        friend = self.start_friend("--join", f"localhost:{port}", "--code", read_code(host))
        for window in friend, host:
            window.see("Floor 4")
        for window in friend, host:
            self.press(window, "space")
        until("a turn", lambda: self.saved_state("dungeon-pair")["turn"] > turn)

    def test_friend_sees_the_tier_that_the_host_chooses(self):
        self.choose_kits(tier_won=2)
        self.friend.see("Tier 3")
        self.friend.see("Aino chooses the tier.")
        self.assertIsNone(self.friend.named("Lower Tier"))
        self.press(self.host, "Down")
        self.friend.see("Tier 2")
        self.host.click("Begin")
        self.friend.see("Floor 1")
        self.assertEqual(self.saved_setup("dungeon-pair")["tier"], "2")

    def test_each_sees_the_others_kit_and_pause(self):
        self.meet()
        for own, other, button in ((self.host, self.friend, "Aino. Fighter. "),
                                   (self.friend, self.host, "<b>Eero. Hunter. ")):
            def name():
                return next(node.name for node in other.nodes() if node.name.startswith(button))
            other.see_part(button)
            self.press(own, "p")
            until("the pause", lambda: name().endswith("Has paused."))
            own.click("Resume")
            until("the pause to end", lambda: not name().endswith("Has paused."))

    def test_both_fall_see_the_result_and_go_again(self):
        self.meet()
        poisoned = self.saved_state("dungeon-pair")["party"][0]["conditions"] | {"poisoned": 2}
        self.lay_out_floor(hp=1, conditions=poisoned)
        for window in self.host, self.friend:
            self.press(window, "space")
            window.click("Do It Anyway")
        for window, row in (self.host, "Aino and <b>Eero"), (self.friend, "<b>Eero and Aino"):
            window.see("Two Heroes")
            window.see(row)
            self.press(window, "Return")
            window.click("Begin")
        for window in self.host, self.friend:
            window.see("Turn 0")

    def test_escape_on_begin_spares_the_saved_solo_run(self):
        window = self.start("--play", "dungeon")
        window.click("Begin")
        window.see("Floor 1")
        window.quit()
        self.choose_kits()
        self.query("UPDATE saves SET user = (SELECT id FROM users WHERE name = 'Aino')")
        before = self.query("SELECT * FROM saves")
        self.host.see_focus("Begin")
        self.host.overlap("Return", "Escape")
        self.host.see_focus("Continue Dungeon")
        self.assertEqual(self.query("SELECT * FROM saves"), before)

    def test_question_closes_when_the_friend_wins_the_run(self):
        self.meet()
        poisoned = self.saved_state("dungeon-pair")["party"][0]["conditions"] | {"poisoned": 2}
        self.lay_out_floor(15, {"kind": "rat-king", "cell": cell(12, 10)}, n_afflicted=1, hp=1,
                           conditions=poisoned)
        self.press(self.host, "space")
        self.host.see("That Would Kill You")
        self.press(self.friend, "Right")
        self.host.gone("That Would Kill You")
        for window in self.friend, self.host:
            window.see("Victory", patience=60)

    def test_hero_who_fell_before_choosing_a_boon_can_still_look_around(self):
        self.meet()
        self.lay_out_floor(n_afflicted=1, hp=0, offers=[{"boon": "keen-edge"}])
        self.host.see_part("You have fallen.")
        self.press(self.host, "Left", "i")
        self.host.see_part("It hits for ")
        self.press(self.host, "Escape")
        self.host.gone("Close Card")
        self.host.see_part("You have fallen.")

    def test_card_tells_the_host_of_the_saved_run(self):
        self.meet()
        self.press(self.host, "Escape")
        self.host.click("Save and Leave")
        self.host.see("A run for two is waiting: Floor 1")
        self.assertIn("A run for two is waiting", self.host.see("Play Dungeon").description)

    def test_play_command_leaves_the_game_for_two(self):
        self.meet()
        self.run_program(GEMKEEP, "--play", "dungeon")
        self.friend.see_part("The host has left the game.")
        self.host.see_focus("Begin")
        self.press(self.host, "Escape")
        self.host.see("Play Labyrinth")
