"""The catalogues agree with each other, with the code and with Discord."""

import ast
import re
from functools import cache
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

import bot
from bot.boards.screens import BOARDS
from bot.cogs import COMMANDS
from bot.words.catalogue import ENGLISH, LANGUAGES, nearest, source, words_for, words_in
from data.model.dealt import Happening
from data.model.table import Closing
from engine.coach import Measure, Why
from engine.computers import LEVELS
from engine.moves import Kind, Reason
from engine.rules import OPTIONS, PRESETS

TRANSLATIONS = [language for language in LANGUAGES if language != ENGLISH]

# Words that are spelt as in English, and mean what they should.
CITIES, SUITS = "buenos aires madrid mexico city nairobi", "c o e b oros copas espadas bastos"
EVERYWHERE = f"chinchón conga discord gin rummy viewing as {CITIES} {SUITS}"
SPANISH = "a no me has once solo normal total final bot id chinchones argentina uruguay verde"
ALSO_ENGLISH = {"es-ES": f"{SPANISH} provisional", "es-419": SPANISH, "sw": "data verde"}
# Discord shows these in English to those whose language it lacks.
DISCORDS_OWN = re.compile(
    r"(command|argument)-(?!.*about)|permission-(view|send|attach|connect|create)"
)


class Contents(Visitor):
    def __init__(self, node):
        self.placeholders, self.texts, self.choices, self.commands = set(), [], set(), set()
        self.visit(node)

    def visit_VariableReference(self, node):
        self.placeholders.add(node.id.name)

    def visit_TextElement(self, node):
        self.texts.append(node.value)

    def visit_FunctionReference(self, node):
        if node.id.name == "COMMAND":
            self.commands.add(node.arguments.positional[0].value)
        self.generic_visit(node)

    def visit_Variant(self, node):
        self.choices.add(getattr(node.key, "name", None) or node.key.value)
        self.generic_visit(node)


@cache
def entries(language):
    return parse(source(language), with_spans=False).body


@cache
def messages(language):
    return {e.id.name: Contents(e) for e in entries(language) if isinstance(e, ftl.Message)}


def wording(language, key):
    return " ".join(messages(language)[key].texts)


def words_of(text):
    return set(re.findall(r"[^\W\d_]+", text.lower()))


@cache
def code():
    """All but `chinchon setup`, which has words of its own."""
    files = Path(bot.__file__).parent.rglob("*.py")
    files = (file for file in files if file.stem not in ("setup", "dialogue", "profile"))
    return [node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_parses_and_has_no_message_twice(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)] == []
    ids = [entry.id.name for entry in entries(language) if isinstance(entry, ftl.Message)]
    assert sorted(ids) == sorted(set(ids))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_says_a_sentence_twice(language):
    for key, found in messages(language).items():
        text = words_in(language)(key, **{name: n for n, name in enumerate(found.placeholders)})
        sentences = re.findall(r"\w[^.\n]{20,}\.", text)
        assert len(sentences) == len(set(sentences)), key


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_catalogue_has_every_message_with_the_same_placeholders(language):
    def placeholders(language):
        return {key: found.placeholders for key, found in messages(language).items()}

    assert placeholders(language) == placeholders(ENGLISH)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_catalogue_words_every_choice_that_english_does(language):
    plurals = {"zero", "one", "two", "few", "many", "other"}
    for key, found in messages(language).items():
        assert found.choices >= messages(ENGLISH)[key].choices - plurals, key


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("number", [1, 2])
def test_every_message_can_be_filled_in_with_its_bold_marks_paired(language, number):
    for key, found in messages(language).items():
        text = words_in(language)(key, **dict.fromkeys(found.placeholders, number))
        assert text.strip(), key
        assert text.count("**") % 2 == text.count("`") % 2 == 0, key


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_no_english_left_over(language):
    def vocabulary(language):
        keys = (key for key in messages(language) if not DISCORDS_OWN.match(key))
        text = " ".join(wording(language, key) for key in keys)
        return words_of(re.sub(r"/\w+|Manage \w+", "", text))

    allowed = words_of(f"{EVERYWHERE} {ALSO_ENGLISH.get(language, '')}")
    assert vocabulary(language) & vocabulary(ENGLISH) - allowed == set()


@pytest.mark.parametrize("language", ["es-ES", "es-419"])
def test_spanish_contracts_its_articles_and_avoids_a_verb_that_is_obscene_in_america(language):
    for key, found in messages(language).items():
        values = {name: "el 7" if name in ("cards", "any") else 2 for name in found.placeholders}
        assert not re.search(r"\b(a|de) el\b", words_in(language)(key, **values)), key
        text = wording(language, key)
        assert not re.search(r"c[oó](g[eéií]|j[ao])", text.lower()), key


def test_every_message_that_the_code_names_exists():
    named = {
        node.value
        for call in code()
        if isinstance(call, ast.Call) and call.args
        if ast.unparse(call.func).split(".")[-1] in ("words", "Refusal", "say", "choice")
        for first in call.args[:1]
        for node in ((first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,))
        if isinstance(node, ast.Constant)
    }
    assert {"stale", "rules-goal", "prompt-cut"} <= named
    families = {
        "why-{}": get_args(Why),
        "contrast-{}": get_args(Measure),
        "illegal-{}": get_args(Reason),
        "review-{}": get_args(Kind),
        "closed-{}": get_args(Closing),
        "preset-{}": PRESETS,
        "option-{}": [name.replace("_", "-") for name in OPTIONS],
        "level-{}": LEVELS,
        "level-{}-about": LEVELS,
        "board-{}-title": BOARDS.values(),
        "board-{}-note": BOARDS.values(),
        "event-{}": get_args(Happening),
        "board-{}-subtitle": BOARDS,
    }
    named |= {family.format(each) for family, members in families.items() for each in members}
    assert named - set(messages(ENGLISH)) == set()


def test_no_message_is_unused():
    """An id that is put together, such as f"why-{reason}", vouches for all that it could be."""
    patterns = [
        "".join(re.escape(p.value) if isinstance(p, ast.Constant) else ".+" for p in node.values)
        for node in code()
        if isinstance(node, ast.JoinedStr) and re.match(r"f.[a-z-]+-\{", ast.unparse(node))
    ]
    named = {node.value for node in code() if isinstance(node, ast.Constant)}
    unused = [key for key in messages(ENGLISH) if key not in named]
    assert [key for key in unused if not any(re.fullmatch(p, key) for p in patterns)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_commands_have_names_and_descriptions_that_discord_takes(language):
    words = words_in(language)
    for key in messages(language):
        if key.startswith(("command-", "argument-")) and key.endswith("-about"):
            name = words(key.removesuffix("-about"))
            assert re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower(), key
            assert len(words(key)) <= 100, key
    assert len({words(f"command-{command.name}") for command in COMMANDS}) == len(COMMANDS)
    for command in COMMANDS:
        keys = [f"argument-{option.name.replace('_', '-')}" for option in command.parameters]
        assert len(set(map(words, keys))) == len(keys)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_messages_name_the_commands_and_buttons_that_the_reader_sees(language):
    words, english = words_in(language), words_in(ENGLISH)
    buttons = [key for key in messages(ENGLISH) if re.fullmatch("button-(?!pile-card|game).*", key)]
    for key in messages(ENGLISH):
        original, text = wording(ENGLISH, key), wording(language, key)
        assert messages(language)[key].commands == messages(ENGLISH)[key].commands, key
        assert not re.search(r"\B/\w", original + text), key
        for button in buttons:
            if f"**{english(button)}**" in original:
                assert f"**{words(button)}**" in text, key


async def test_discord_gets_the_commands_in_both_spanish_locales(room):
    (sync,) = [call for call in room.env.http_requests if call.path.endswith("/commands")]
    commands = {command["name"]: command for command in sync.json}
    for english, spanish in {"play": "jugar", "draw": "robar", "cut": "cortar"}.items():
        assert commands[english]["name_localizations"]["es-ES"] == spanish
        assert commands[english]["name_localizations"]["es-419"] == spanish
    options = [option for command in sync.json for option in command.get("options", [])]
    choices = [choice for option in options for choice in option.get("choices", [])]
    for each in (*sync.json, *options):
        assert {"es-ES", "es-419"} <= set(each["description_localizations"])
    for each in (*sync.json, *options, *choices):
        assert {"es-ES", "es-419"} <= set(each["name_localizations"])
        assert max(map(len, each["name_localizations"].values())) <= 100
    assert commands["draw"]["options"][0]["choices"][1]["name_localizations"]["es-419"] == "Pozo"


@pytest.mark.parametrize(
    ("locale", "language"),
    [("es-419", "es-419"), ("es-ES", "es-ES"), ("es", "es-ES"), ("en-GB", "en"), ("xx", "en")],
)
def test_a_locale_gets_the_nearest_language(locale, language):
    assert nearest(locale) == language


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_guest_is_sent_to_no_command_and_still_told_the_cause(language):
    words, naming = words_for(language, None), set()
    for key, found in messages(language).items():
        text = words(key, **dict.fromkeys(found.placeholders, 2))
        assert text and text.count("**") % 2 == 0, key
        naming |= {key} if re.search(r"\B/\w", text) else set()
    # Only a typed /leave leads to the first two, and the rules leave the others out for a guest.
    assert naming == {"ask-leave-solo", "ask-leave-unseated", "rules-commands", "rules-typing"}
