"""The lint that keeps the layers apart."""
from home import SOURCE, HomeTest


class Layers(HomeTest):
    def lint(self, source, header):
        path = self.home / source
        path.parent.mkdir(parents=True)
        path.write_text(f'#include "{header}"\n')
        return self.run_program(SOURCE / "build-aux/check-layers", self.home).returncode

    def test_view_may_include_its_own_game(self):
        self.assertEqual(self.lint("games/one/view/canvas.c", "games/one/rules/world.h"), 0)

    def test_view_may_include_the_model(self):
        self.assertEqual(self.lint("games/one/view/canvas.c", "model/run/gk-run.h"), 0)

    def test_rules_may_not_include_the_model(self):
        self.assertEqual(self.lint("games/one/rules/world.c", "model/run/gk-run.h"), 1)

    def test_rules_may_not_include_their_view(self):
        self.assertEqual(self.lint("games/one/rules/world.c", "games/one/view/canvas.h"), 1)

    def test_core_may_not_include_the_model(self):
        self.assertEqual(self.lint("core/grid.c", "model/store.h"), 1)

    def test_game_may_not_include_another(self):
        self.assertEqual(self.lint("games/one/one.c", "games/two/two.h"), 1)

    def test_page_may_not_include_a_game(self):
        self.assertEqual(self.lint("app/pages/menu.c", "games/one/one.h"), 1)
