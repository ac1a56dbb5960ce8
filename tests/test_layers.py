"""The lint that keeps the layers apart."""
from home import SOURCE, HomeTest


class Layers(HomeTest):
    def lint(self, source, header):
        path = self.home / source
        path.parent.mkdir(parents=True)
        path.write_text(f'#include "{header}"\n')
        return self.run_program(SOURCE / "build-aux/check-layers", self.home).returncode

    def test_view_may_include_its_own_game(self):
        self.assertEqual(self.lint("ui/views/one/canvas.c", "games/one/rules.h"), 0)

    def test_core_may_not_include_the_model(self):
        self.assertEqual(self.lint("core/grid.c", "model/store.h"), 1)

    def test_game_may_not_include_another(self):
        self.assertEqual(self.lint("games/one/rules.c", "games/two/rules.h"), 1)

    def test_page_may_not_include_a_game(self):
        self.assertEqual(self.lint("ui/pages/menu.c", "games/one/rules.h"), 1)
