"""Every message is offered to translators, and every translation is whole and well spelt."""
import gettext
import re
import subprocess

import libvoikko
from home import BUILD, SOURCE, HomeTest

LANGUAGES = [line for line in (SOURCE / "po/LINGUAS").read_text().splitlines() if line[0] != "#"]
# What is not a word: formats, names in braces, options, mnemonics and file names.
NOT_WORDS = re.compile(r"%[-+'\d$.l]*[a-zA-Z%]|\{\w+\}|--[\w-]+|_|\S+\.(ini|csv)")


def read_catalogue(language):
    with open(BUILD / f"po/{language}/LC_MESSAGES/gemkeep.mo", "rb") as file:
        return {key if isinstance(key, str) else key[0]: text
                for key, text in gettext.GNUTranslations(file)._catalog.items() if key}


class Translations(HomeTest):
    def test_every_file_with_a_message_is_listed(self):
        marked = {str(path.relative_to(SOURCE)) for path in (SOURCE / "src").rglob("*.*")
                  if re.search(r'\b(N?C?_|ngettext) \(\s*"|translatable=', path.read_text("utf-8"))}
        self.assertLessEqual(marked, set((SOURCE / "po/POTFILES").read_text().split()))

    def test_nothing_is_untranslated_fuzzy_or_left_over(self):
        template = self.home / "gemkeep.pot"
        subprocess.run(["xgettext", "--from-code=UTF-8", "-k_", "-kN_", "-kC_:1c,2", "-kNC_:1c,2",
                        "--files-from=po/POTFILES", "-o", template], cwd=SOURCE, check=True,
                       stderr=subprocess.DEVNULL)
        self.assertIn("fi", LANGUAGES)
        for language in LANGUAGES:
            for command in ["msgcmp", template], ["msgfmt", "--check", "-o", "/dev/null"]:
                result = self.run_program(command[0], SOURCE / f"po/{language}.po", *command[1:])
                self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_names_in_braces_are_kept(self):
        for language in LANGUAGES:
            for english, text in read_catalogue(language).items():
                self.assertCountEqual(re.findall(r"\{\w+\}", text), re.findall(r"\{\w+\}", english))

    def test_finnish_is_well_spelt(self):
        voikko = libvoikko.Voikko("fi")
        words = {word for text in read_catalogue("fi").values()
                 for word in re.findall(r"[^\W\d]+(?:[-’][^\W\d]+)*", NOT_WORDS.sub("", text))}
        self.assertCountEqual([word for word in words if not voikko.spell(word)],
                              (SOURCE / "po/fi.words").read_text("utf-8").split())
