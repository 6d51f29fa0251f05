"""`python -m scripts.messages`, on a small project of its own, and what pages then carry."""

import json
import re
import subprocess

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po
from django.template import Context, Template
from django.utils import translation

from scripts.messages.__main__ import main
from scripts.messages.template import po_bytes
from solitaire_site.languages.words import later_words_files
from tests.support.server import ROOT

MOVES = ("%(count)s move", "%(count)s moves")
SOURCES = {
    "static/text/a.js": """import { gettext, ngettext, pgettext } from "./catalogue.js";
// gettext("In a comment")
const quote = /"/;
// Translators: a button.
gettext('Say "hello"');
const label = `${ngettext("%(count)s move", "%(count)s moves", 2)}, ${pgettext("verb", "Deal")}`;
""",
    "static/text/catalogue.js": "",
    "static/main.js": 'import "./text/a.js";\nimport "./pages/play/b.js";',
    "static/pages/play/later.js": 'gettext("Settings");',
    "static/pages/play/b.js": 'gettext("Hint");',
    "static/pages/review/c.js": 'gettext("Replay");',
    "templates/d.html": """{% load i18n %}
    <p>{% translate "Deal" context "noun" %}</p>
  {% include "e.html" with label=_("Rules") %}
{% blocktranslate trimmed count days=2 %}
  {{ days }} day at 5%
{% plural %}{{ days }} days at 5%{% endblocktranslate %}
""",
    "game/f.py": 'NAME = gettext_lazy("Too " "long")',
}


@pytest.fixture
def project(tmp_path):
    for name, source in SOURCES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(source)
    main([], tmp_path)
    return tmp_path


def translate(project, language, messages, **options):
    catalogue = Catalog(locale=language, fuzzy=False)
    for key, text in messages.items():
        catalogue.add(key, text, context="verb" if key == "Deal" else None, **options)
    path = project / f"locale/{language}/LC_MESSAGES/django.po"
    path.parent.mkdir(parents=True)
    path.write_bytes(po_bytes(catalogue))
    return path


def translate_all(project):
    with (project / "locale/django.pot").open("rb") as file:
        catalogue = read_po(file, locale="de")
    for message in list(catalogue)[1:]:
        message.string = (
            str(message.id).replace('"', "'") if not message.pluralizable else message.id
        )
    path = project / "locale/de/LC_MESSAGES/django.po"
    path.parent.mkdir(parents=True)
    catalogue.fuzzy = False
    path.write_bytes(po_bytes(catalogue))
    main([], project)


@pytest.fixture
def render(project, settings):
    def rendered(language, source):
        main([], project)
        settings.LOCALE_PATHS = [project / "locale"]
        with translation.override(language):
            return Template("{% load i18n language %}" + source).render(Context())

    return rendered


@pytest.fixture
def in_script(render):
    """Evaluates an expression in Node, under the catalogue that the table's page would carry."""

    def evaluate(language, expression):
        block = render(language, '{% script_catalogue "play" %}')
        carried = re.fullmatch(r'<script id="catalogue" [^>]*>([^<]*)</script>', block)[1]
        script = f"""globalThis.document = {{
          documentElement: {{ lang: "{language}" }},
          getElementById: () => ({{ textContent: {json.dumps(carried)} }}),
        }};
        const {{ gettext, ngettext, pgettext }} = await import("./static/text/catalogue.js");
        const {{ formatDate }} = await import("./static/text/dates.js");
        const moves = (count) => ngettext(...{json.dumps(MOVES)}, count);
        console.log(JSON.stringify({expression}));"""
        node = ["node", "--input-type=module", "--eval", script]
        return json.loads(subprocess.check_output(node, cwd=ROOT))

    return evaluate


def test_messages_come_from_scripts_templates_and_python(project):
    with (project / "locale/django.pot").open("rb") as file:
        template = read_po(file)

    assert [(each.context, each.id) for each in template if each.id] == [
        (None, "Hint"),
        (None, "Settings"),
        (None, "Replay"),
        (None, 'Say "hello"'),
        (None, MOVES),
        ("verb", "Deal"),
        ("noun", "Deal"),
        (None, "Rules"),
        (None, ("%(days)s day at 5%%", "%(days)s days at 5%%")),
        (None, "Too long"),
    ]
    assert template['Say "hello"'].auto_comments == ["a button."]


def test_the_check_fails_on_a_changed_message_but_not_on_a_moved_one(project):
    translate_all(project)
    script, template = project / "static/pages/play/b.js", project / "locale/django.pot"
    before = template.read_bytes()
    script.write_text('\n\ngettext("Hint");')
    main(["--check"], project)

    script.write_text('gettext("A hint");')
    with pytest.raises(SystemExit, match=r"Out of date: locale/django.pot, locale/de/"):
        main(["--check"], project)
    assert template.read_bytes() == before


@pytest.mark.parametrize(("words", "gap"), [("Hints", "stale"), ("Undo", "missing")])
def test_the_check_fails_until_new_words_are_translated(project, capsys, words, gap):
    translate_all(project)
    (project / "static/pages/play/b.js").write_text(f'gettext("{words}");')
    main([], project)

    with pytest.raises(SystemExit, match="missing or stale: 1"):
        main(["--check"], project)
    assert f"'{words}': the translation is {gap}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("static/x.js", "gettext(name)"),
        ("static/x.js", 'gettext("Turn " + draw)'),
        ("static/x.js", "gettext(`Turn ${draw}`)"),
        ("static/x.js", 'gettext(won ? "Won" : "Lost")'),
        ("static/x.js", 'ngettext("One", other, 2)'),
        ("static/x.js", 'pgettext("verb")'),
        ("static/x.js", "names.map(gettext)"),
        ("static/x.js", 'import { gettext as t } from "./text/catalogue.js"'),
        ("templates/x.html", "{% translate label %}"),
        ("templates/x.html", "{{ _(label) }}"),
        ("game/x.py", '_(f"Turn {draw}")'),
        ("game/x.py", 'translation.gettext("Turn %s" % draw)'),
        ("templates/x.html", '{% translate "%(count)s move" %}{{ _("%(count)s move") }}'),
    ],
)
def test_a_message_that_cannot_be_extracted_is_refused_by_its_place(project, name, source):
    (project / name).write_text("\n" + source)

    with pytest.raises(SystemExit, match=f"^{name}:2: "):
        main(["--check"], project)


@pytest.mark.parametrize(("language", "forms"), [("ru", 3), ("ar", 6), ("ja", 1), ("fr", 3)])
def test_scripts_choose_the_same_plural_form_as_django(project, in_script, language, forms):
    translate(project, language, {MOVES: tuple(f"form {n} %(count)s" for n in range(forms))})
    counts = [*range(130), 1001, 1_000_000]

    in_page = in_script(language, f"{counts}.map((count) => moves(count).slice(0, 6))")

    with translation.override(language):
        assert in_page == [translation.ngettext(*MOVES, count)[:6] for count in counts]
    assert len(set(in_page)) == forms


def test_a_page_carries_its_own_words_and_writes_numbers_and_dates_its_way(project, in_script):
    german = {"Hint": "Tipp", "Replay": "Nochmal", "Deal": "Geben"}
    translate(project, "de", german | {MOVES: ("%(count)s Zug", "%(count)s Züge")})

    assert in_script(
        "de",
        """[gettext("Hint"), gettext("Replay"), pgettext("verb", "Deal"), gettext("Deal"),
          moves(2000), formatDate("2026-03-14")]""",
    ) == ["Tipp", "Replay", "Geben", "Deal", "2.000 Züge", "14. März 2026"]


def test_a_doubtful_translation_stays_english(project, in_script):
    translate(project, "de", {"Hint": "Tipp", MOVES: ("Zug", "Züge")}, flags=["fuzzy"])

    assert in_script("de", '[gettext("Hint"), moves(1)]') == ["Hint", "1 move"]


def test_english_carries_no_catalogue_and_arabic_runs_right_to_left(project, render):
    translate(project, "de", {"Hint": "Tipp"})

    assert render("en", '{% script_catalogue "play" %}') == ""
    assert "dir=" not in render("de", "{% language_attributes %}")
    assert render("ar", "{% language_attributes %}").startswith('lang="ar" dir="rtl"')


def test_the_table_carries_only_the_words_of_a_first_move(project, render):
    translate(project, "de", {"Hint": "Tipp", "Settings": "Einstellungen"})

    carried = render("de", '{% script_catalogue "play" %}')

    assert "Tipp" in carried
    assert "Einstellungen" not in carried
    assert json.loads(later_words_files()["languages/de/words.json"]) == {
        "Settings": ["Einstellungen"]
    }


@pytest.mark.parametrize(
    ("language", "messages", "cause"),
    [
        ("de", {MOVES: ("%(count)s Zug", "%(Zahl)s Züge")}, "has no %(Zahl)s"),
        ("de", {MOVES: ("Ein Zug", "Züge")}, "lacks %(count)s"),
        # The first form is also that of 21.
        ("ru", {MOVES: ("Один ход", "%(count)s хода", "%(count)s ходов")}, "lacks %(count)s"),
        ("de", {"Rules": "100 % Regeln"}, "has no %"),
        ("de", {"Rules": "<b>Regeln"}, "differs in <b>"),
        ("de", {"Rules": '"Regeln"'}, 'differs in "'),
    ],
)
def test_a_translation_that_does_not_match_is_refused(project, language, messages, cause):
    translate(project, language, messages)

    with pytest.raises(SystemExit, match=r"django\.po.*" + re.escape(cause)):
        main([], project)


def test_a_singular_may_leave_its_count_unsaid(project, in_script):
    translate(project, "de", {MOVES: ("Ein Zug", "%(count)s Züge")})

    assert in_script("de", "[1, 2].map(moves)") == ["Ein Zug", "2 Züge"]


def test_a_plural_formula_that_is_wrong_for_the_language_is_refused(project):
    path = translate(project, "de", {"Hint": "Tipp"})
    path.write_text(path.read_text().replace("(n != 1)", "(n > 1)"))

    with pytest.raises(SystemExit, match="Plural-Forms is wrong"):
        main([], project)
