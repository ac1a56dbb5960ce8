"""The page that ends a run."""
import pyatspi

from window.corridor import ROOM, CorridorTest, hunter, item
from window.window import buttons_fit, until

UNCHARGED = {"first_charges": 0, "second_charges": 0}
RIVALS = {"Aino": 600, "<b>Eero": 500, "Ilmari": 400, "Kaisa": 300, "Onni": 200}


class Ending(CorridorTest):
    def add_score(self, user, points, level):
        self.query("INSERT INTO scores (run, user, board, points, level, character, ended_at, "
                   "seed, played_ms, outcome, kit, continues) "
                   "VALUES (?, ?, 'dungeon', ?, ?, 'fox', 1, '1', 1, 'lost', 'rogue', 0)",
                   f"run-{user}", user, points, level)

    def wait_and_die(self):
        self.window.key("space")
        self.window.click("Do It Anyway")
        self.window.see_focus("Play Again")

    def can_watch_way_out(self):
        button = next(node for node in self.window.nodes() if node.name == "Watch the Way Out"
                      and node.getRole() == pyatspi.ROLE_PUSH_BUTTON)
        return button.getState().contains(pyatspi.STATE_SENSITIVE)

    def test_tells_the_story_and_shows_the_way_out(self):
        self.begin_on(["###", "#@.", "###"], [hunter("goblin", 1)], hp=1,
                      pack=[item("healing", 2)], **UNCHARGED)
        window = self.window
        self.wait_and_die()
        for text in ("Game Over", "A goblin clubbed you.", "This run: Floor 1.", "Health: 0",
                     "Fighter", "Left unused", "Healing Potion ×2"):
            window.see(text)
        window.see_match(r"^Goblin hits you for \d+\.$")
        window.see_match(r"^There was a way out on turn 0\. It uses: .*Healing Potion")
        window.see_focus("Play Again")
        self.assertRegex(window.focus().description,
                         r"^Game Over\. Floor 1\. The Undercroft .* A goblin clubbed you\. 0\. ")

        window.resize(640, 480)
        until("the page to fit", lambda: buttons_fit(window))
        for button in "Watch the Way Out", "Watch Replay":
            window.tab_to(button)
            window.gone("Play Again")
            window.key("Escape")
            window.see_focus(button)
            self.assertTrue(self.can_watch_way_out())

    def test_says_when_it_finds_no_way_out_and_ranks_a_low_score(self):
        self.begin_on(ROOM, hp=1, pack=[], conditions={"poisoned": 9}, **UNCHARGED)
        self.add_score(0, 50, 7)
        for user, (name, points) in enumerate(RIVALS.items(), 1):
            self.query("INSERT INTO users (id, name, name_key) VALUES (?, ?, lower(?))",
                       user, name, name)
            self.add_score(user, points, 9)
        window = self.window
        self.wait_and_die()
        window.see("The search found no way out.")
        self.assertFalse(self.can_watch_way_out())
        for text in ("This run: Floor 1. Best of your other runs: Floor 7.", "<b>Eero", "Kaisa",
                     "This run", "Rank 6 · Your best is 50"):
            window.see(text)
        self.assertIsNone(window.named("Onni"))
        self.assertIsNone(window.named("Left unused"))
