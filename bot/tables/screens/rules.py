"""How to play, in a minute, under the rules at hand."""

from bot.tables.buttons import LANGUAGE, LEARN, PRIVACY
from bot.tables.screens.alt_texts import hand_in_words
from bot.tables.screens.house_rules import summary
from bot.transport.parts import Menu, Option, Picture, Screen, lines, small
from bot.words.catalogue import LANGUAGES, Words, words_in
from engine import Card, Rules, arrange
from engine.melds import is_set
from engine.pack import pack_of
from render.scenes import HandScene

AUTOMATIC = "auto"
_EXAMPLE = tuple(map(Card.parse, ("4c", "5c", "6c", "12o", "12e", "12b", "2e")))


def how_to_play(chosen: Rules, seats: int, language: str | None, words: Words) -> Screen:
    rules = chosen.for_seats(seats)
    play = (
        words("rules-melds", pack=rules.pack, packs=rules.packs),
        words("rules-twins") if rules.packs > 1 else "",
        words("rules-turn"),
        words("rules-cut-sum" if rules.cut_sum else "rules-cut", most=rules.cut_max),
        words("rules-first-lap") if not rules.first_lap_cut else "",
        words("rules-score", melds="all" if rules.lay_off_on_all else "cutter"),
        words("rules-figures-ten") if rules.figures_ten else "",
        words("rules-no-lay-off") if not rules.lay_off_on_clean else "",
        words("rules-wilds", wilds=rules.wilds) if rules.wilds != "none" else "",
        _ending(rules, seats, words),
        words("rules-comeback") if rules.allows_comeback(seats) else "",
        words("rules-chinchon"),
    )
    typing = ("rules-typing", "rules-commands") if words.picker else ()
    return [
        lines(words("rules-title"), small(summary(chosen, seats, words)), words("rules-goal")),
        _example(rules, words),
        lines(*(f"- {line}" for line in play if line)),
        words("rules-tips"),
        lines(*(small(words(key)) for key in (*typing, "rules-background"))),
        language_menu(LANGUAGE.id(chosen, seats), language, "language-yours", words),
        [LEARN(words), PRIVACY(words)],
    ]


def _ending(rules: Rules, seats: int, words: Words) -> str:
    if rules.rounds:
        return words("rules-rounds", count=rules.rounds)
    return words("rules-conga" if rules.knocks_out(seats) else "rules-end", limit=rules.limit)


def language_menu(identity: str, chosen: str | None, automatic: str, words: Words) -> Menu:
    languages = (Option(words_in(c)("language-name"), c, c == chosen) for c in LANGUAGES)
    options = (Option(words(automatic), AUTOMATIC, chosen is None), *languages)
    return Menu(identity, words("menu-language"), options)


def _example(rules: Rules, words: Words) -> Picture:
    best, title = arrange(_EXAMPLE, rules), words("picture-example")
    captions = tuple(
        words("picture-set" if is_set(meld, pack_of(rules)) else "picture-run")
        for meld in best.melds
    )
    scene = HandScene(_EXAMPLE, rules, title, words("picture-loose", points=best.points), captions)
    return Picture(scene, f"{title}. {hand_in_words(_EXAMPLE, rules, words)}")
