"""No frame of a real-time game waits for a sprite sheet to be rendered."""
from window.window import WindowTest

LEVEL_PATIENCE_S = 240


class Preloading(WindowTest):
    def assert_level_was_preloaded(self, game, level, next_title):
        self.env["G_MESSAGES_DEBUG"] = "Painter"
        window = self.start("--play", game, "--level", str(level), "--seed", "1", "--demo")
        window.see(next_title, LEVEL_PATIENCE_S)
        window.quit()
        self.assertEqual(window.launcher.stdout.read(), "")

    def test_labyrinth_from_the_choice_of_a_perk_to_the_summary(self):
        self.assert_level_was_preloaded("labyrinth", 5, "Level 6")

    def test_jewel_thief_until_a_guard_is_added(self):
        self.assert_level_was_preloaded("thief", 1, "Stage 2")
