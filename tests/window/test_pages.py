"""The pages round the games."""
from window.window import TITLES, WindowTest, buttons_fit, on_card, until


class Pages(WindowTest):
    def add_rivals(self, count):
        """Rival 1 has 990 points in Labyrinth, and each of the others ten fewer than the last."""
        self.query("WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < ?) "
                   "INSERT INTO users (id, name, name_key) "
                   "SELECT i, 'Rival ' || i, 'rival ' || i FROM n", count)
        self.add_scores("1000 - 10 * id", "name LIKE 'Rival %'")

    def add_scores(self, points, users="is_current"):
        self.query("INSERT INTO scores (run, user, board, points, level, character, ended_at, "
                   "seed, played_ms, outcome, continues) SELECT hex(randomblob(8)), id, "
                   f"'labyrinth', {points}, 3, 'fox', 1, '1', 1, 'lost', 0 FROM users "
                   f"WHERE {users}")

    def test_user_is_found_among_a_thousand(self):
        window = self.start()
        window.click("Switch User")
        window.see("A place in the top 10")
        self.assertIsNone(window.named("Find a User"))
        self.add_rivals(1000)
        window.tab_to("Find a User", then=())
        window.type("VAL 987x")
        window.see("Nobody has a name like that.")
        window.key("BackSpace")
        window.see("Rival 987")
        self.assertIsNone(window.named("Rival 1"))
        window.key("Return")
        window.see("Play Labyrinth")
        self.assertEqual(self.query("SELECT name FROM users WHERE is_current"), [("Rival 987",)])

    def test_users_row_lists_their_saved_runs(self):
        window = self.start("--play", "labyrinth")
        window.see("Level 1")
        window.key("Escape")
        window.click("Switch User")
        window.see("Guest. Labyrinth: Level 1. Playing.")

    def test_leaderboard_tells_your_rank_and_the_score_to_beat(self):
        window = self.start()
        self.create_user(window, "Aino")
        self.add_rivals(20)
        window.click("Leaderboard")
        window.see("No Rank Yet")
        window.see("Beat 900 to enter the top 10.")
        for points, rank, advice in [(855, 15, "Beat 900 to enter the top 10."),
                                     (965, 4, "Beat 970 to pass Rival 3."),
                                     (995, 1, "Nobody has done better.")]:
            self.add_scores(points)
            window.see(f"Your Rank: {rank}")
            self.assertEqual(window.focus().description,
                             f"Your Rank: {rank}. Your best: {points}. {advice}")

    def test_rank_leaves_out_deleted_users(self):
        window = self.start()
        self.create_user(window, "Aino")
        self.add_rivals(2)
        self.add_scores(5)
        window.click("Switch User")
        window.click("Delete User")
        window.click("Delete")
        window.see("“Rival 2” deleted")
        window.key("Escape")
        window.click("Leaderboard")
        window.see("Your Rank: 2")

    def test_leaderboard_leads_a_guest_to_a_name(self):
        window = self.start()
        window.click("Leaderboard")
        window.see("Guests aren’t in the top 10.")
        window.tab_to("Pick a Name")
        window.see("Create User")

    def test_kit_is_shown_with_its_numbers_and_abilities(self):
        window = self.start()
        window.click("Play Dungeon")
        window.see("Weapon: Sword")
        window.see_match(r"^\d+ hit points$")
        window.key("Right", "Right")
        window.see_part("On every floor: Javelin")
        window.see_part("Piercing Shot: ")
        self.assertRegex(window.focus().description, r"^Hunter\. .* \d+ attack\. .*Jaw Trap: ")

    def test_name_field_says_why_not_as_you_type(self):
        window = self.start()
        self.create_user(window, "Aino")
        window.click("Switch User")
        window.see("Create User")
        window.type("a")
        window.see("Too short: a name needs at least 2 characters.")
        window.type("INO")
        window.see("That name is taken.")
        window.type("a" * 17)
        window.see("Too long: a name can have at most 20 characters.")

    def test_user_is_renamed_and_deleted_after_asking(self):
        window = self.start()
        self.create_user(window, "Aino")
        window.click("Switch User")
        window.click("Rename User")
        window.see("Cancel")
        window.type("<i>Bo")
        window.key("Return")
        window.gone("Cancel")
        window.click("Delete User")
        window.see("Delete “<i>Bo”?")
        self.assertEqual(self.query("SELECT name FROM users WHERE id > 0"), [("<i>Bo",)])
        window.click("Delete")
        window.gone("<i>Bo")
        window.see("“<i>Bo” deleted")
        window.quit()
        self.assertEqual(self.query("SELECT name FROM users WHERE id > 0"), [])

    def test_deletions_are_undone_from_a_toast_the_latest_first(self):
        window = self.start()
        for name in ("Aino", "Bo"):
            self.create_user(window, name)
        window.click("Switch User")
        for name in ("Bo", "Aino"):
            window.click("Delete User")
            window.see(f"Delete “{name}”?")
            window.click("Delete")
            window.see(f"“{name}” deleted")
        window.key("Escape")
        window.click("Switch User")
        window.click("Undo")
        window.see("Aino")
        window.see("“Bo” deleted")
        window.gone("“Aino” deleted")
        window.tab_to("Undo")
        window.gone("“Bo” deleted")
        window.key("Escape")
        window.see("A fine night for treasure, Bo.")
        window.quit()
        self.assertCountEqual(self.query("SELECT name FROM users WHERE id"), [("Aino",), ("Bo",)])

    def test_character_is_chosen_by_keyboard(self):
        window = self.start()
        window.click("Choose Character")
        window.see_focus("OK")
        window.key("Left", "Left", "Return")
        window.see_focus("Play Labyrinth")
        self.assertEqual(self.query("SELECT character FROM users"), [("owl",)])

    def test_empty_table_invites_you_to_play(self):
        window = self.start()
        window.click("Leaderboard")
        window.see("No Scores Yet")
        window.click("Play Labyrinth")
        window.see("Level 1")

    def test_long_table_builds_only_some_rows_and_reaches_its_end(self):
        window = self.start()
        self.query("WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 10000) "
                   "INSERT INTO scores SELECT i, i, 0, 'labyrinth', 100000 + i, 3, 'fox', 0, '1', "
                   "1, 'lost', 'chaser', NULL, 0, 100, 1, NULL, NULL, 1, 0 FROM n")
        window.click("Leaderboard")
        window.click("My Scores")
        window.click("110000")
        self.assertLess(sum(node.name == "Fox" for node in window.nodes()), 250)
        window.key("End")
        window.see("100001")

    def test_score_of_older_rules_keeps_its_rank_and_has_a_mark(self):
        window = self.start()
        self.create_user(window, "Aino")
        self.query("INSERT INTO scores SELECT column1, column1, id, 'labyrinth', column2, 3, "
                   "'fox', 0, '1', 1, 'lost', 'chaser', NULL, 0, 100, 1, NULL, NULL, column3, 0 "
                   "FROM users, (VALUES (1, 777, 1), (2, 555, 999)) WHERE is_current")
        window.click("Leaderboard")
        older, newer, mark = (window.box(name)[1] for name in ("777", "555", "Older rules"))
        self.assertLess(older, newer)
        self.assertLess(abs(mark - older), abs(mark - newer))
        self.assertEqual(sum(node.name == "Older rules" for node in window.nodes()), 1)

    def test_longest_rules_survive_resizing(self):
        window = self.start()
        window.click("Rules")
        window.click("Dungeon")
        window.resize(640, 480)
        window.resize(1280, 760)
        window.see("Play Dungeon")

    def test_rules_of_every_game_fit_the_smallest_window(self):
        window = self.start()
        window.resize(640, 480)
        window.click("Rules")
        for title in TITLES.values():
            window.click(title)
            window.see("Play " + title)
            until(f"the rules of {title} to fit", lambda: buttons_fit(window))

    def test_every_button_fits_the_smallest_window(self):
        window = self.start()
        window.resize(640, 480)

        self.assert_every_page_fits(window, [
            "Switch User", "Choose Character", "Leaderboard", "Rules", "Daily Heist",
            on_card("labyrinth", "Practice"), "Profile", "Preferences",
            on_card("dungeon", "Host Game"), on_card("dungeon", "Join Game"),
            ("Main Menu", "Keyboard Shortcuts"), "Play Labyrinth", "Play Dungeon"])
