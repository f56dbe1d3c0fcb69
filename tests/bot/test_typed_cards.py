"""Cards as people type them, in every language that ships."""

from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.transport.emojis import NAMES
from bot.words.catalogue import LANGUAGES, words_in
from bot.words.refusal import Refusal
from bot.words.typed import LONGEST, _tokens, matches, read_card, suggest
from engine import Card
from engine.cards import CARDS, JOKER, SUITS
from tests.positions import cards

HAND = cards("7c 7e 12b 10o 1e 11c 3b j1")

FORMS = {
    "7c": [
        *("7c", "7C", "7 c", "c7", "7 copas", "7 de Copas", "7copas", "siete de copas", "7 copa"),
        *("SIETE DE COPAS", "el siete de copas", "7 of cups", "the seven of cups", "seven cup"),
        *("7 ya vikombe", "saba vikombe", "saba ya kikombe", "siete of vikombe"),
        *("  7   c ", "7\u00a0c", "\t7 de  copas\n", '"7c"', "'7 copas'", "“7c”", "«7 de copas»"),
        *("7🍷", "🏆7", "7 de 🍷", "7<:copas:1234567890123456789>", "7 :copas:", "7️⃣🍷"),
        *("(7c)", "**7c**", "¿7c?", "7_c", "7\u200bc", "\u20687c\u2069", "7 copas 🍷"),
        *("`7c`", "7-c", "7c.", "７Ｃ", "siéte de cópas"),
    ],
    "12b": ["rey de bastos", "rey basto", "doce de bastos", "king of clubs", "mfalme wa marungu"],
    "10o": ["sota oros", "la sota de oro", "diez de oros", "jack of coins", "kumi ya sarafu"],
    "1e": ["as de espadas", "uno de espada", "ancho de espadas", "ace of swords", "moja panga"],
    "11c": ["caballo de copas", "once copas", "knight of cups", "kumi na moja ya vikombe"],
    "j1": ["comodín", "comodin", "COMODÍN", "comodi\u0301n", "el comodín", "joker", "jokeri", "j1"],
}


def refusal(text, hand=HAND, choices=None):
    with pytest.raises(Refusal) as raised:
        read_card(text, hand, choices or hand)
    return raised.value.key, raised.value.arguments["cards"]


@pytest.mark.parametrize(("name", "text"), [(n, t) for n, texts in FORMS.items() for t in texts])
def test_a_card_is_read_as_people_type_it(name, text):
    assert read_card(text, CARDS, CARDS) is Card.parse(name)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_is_read_back_as_it_is_written(language):
    words = words_in(language)
    for card in CARDS:
        for text in (str(card), words.card(card), words("the-card", card=card)):
            assert read_card(text, CARDS, [card]) is card


@pytest.mark.parametrize(
    ("text", "name"),
    [("kumi", "10o"), ("kumi na moja", "11c"), ("kumi na mbili", "12b"), ("moja", "1e")],
)
def test_a_swahili_number_of_several_words_is_one_number(text, name):
    assert read_card(text, HAND, HAND) is Card.parse(name)


@pytest.mark.parametrize(("text", "name"), [("3", "3b"), ("rey", "12b"), ("oros", "10o")])
def test_a_number_or_a_suit_alone_will_do_when_one_card_fits(text, name):
    assert read_card(text, HAND, HAND) is Card.parse(name)


@pytest.mark.parametrize(
    ("text", "meant"), [("7", "7c 7e"), ("siete", "7c 7e"), ("saba", "7c 7e"), ("copas", "7c 11c")]
)
def test_what_is_ambiguous_lists_the_cards_that_it_could_mean(text, meant):
    assert refusal(text) == ("typed-ambiguous", cards(meant))


def test_two_jokers_are_not_ambiguous_and_the_one_that_may_go_is_chosen():
    assert read_card("comodín", cards("j1 j2 7c"), cards("j2 7c")) is Card.parse("j2")


@pytest.mark.parametrize(
    "text",
    ["", "  ", "de", "banana", "0c", "13c", "7x", "7 8", "7c 7e", "copas oros", "kumi na", "1 1e"],
)
def test_what_is_no_card_lists_the_choices(text):
    assert refusal(text, choices=HAND[:2]) == ("typed-unknown", HAND[:2])


@pytest.mark.parametrize("text", ["7o", "rey de copas", "8 of cups", "tano", "j2"])
def test_a_card_that_is_not_held_lists_the_choices(text):
    assert refusal(text, choices=HAND[:2]) == ("typed-not-held", HAND[:2])


def test_a_text_may_be_so_long_and_no_longer():
    longest = "7".ljust(LONGEST - 1) + "c"
    assert read_card(f" {longest} ", HAND, HAND) is HAND[0]
    assert refusal(longest.replace("7", "7 ")) == ("typed-too-long", HAND)


@pytest.mark.parametrize(
    ("language", "typed", "offered"),
    [
        ("en", "", "7c 7e 12b 10o 1e 11c 3b j1"),
        ("en", "7", "7c 7e"),
        ("en", "1", "1e 12b 10o 11c"),
        ("en", "7 of s", "7e"),
        ("en", "kin", "12b"),
        ("en", "rey", "12b"),
        ("en", "zzz", ""),
        ("es-ES", "7 d", "7c 7e"),
        ("es-ES", "7 de cop", "7c"),
        ("es-ES", "siete de esp", "7e"),
        ("es-419", "sot", "10o"),
        ("es-419", "COMO", "j1"),
        ("sw", "7 ya vik", "7c"),
        ("sw", "kumi na", "12b 11c"),
        ("sw", "kumi na mo", "11c"),
    ],
)
def test_suggestions_fit_what_has_been_typed_so_far(language, typed, offered):
    assert suggest(typed, HAND, language) == list(cards(offered))


def test_no_word_means_two_things_across_the_languages():
    meanings = defaultdict(set, {(suit,): {suit} for suit in SUITS} | {(JOKER,): {"joker"}})
    for language in LANGUAGES:
        for meaning in (*range(1, 13), *SUITS, "joker", "filler"):
            for phrase in words_in(language)(f"typed-{meaning}").split(","):
                meanings[_tokens(phrase)].add(meaning)
    assert () not in meanings
    assert {phrase: found for phrase, found in meanings.items() if len(found) > 1} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_examples_that_a_refusal_gives_can_be_typed(language):
    examples = words_in(language)("typed-unknown", cards=HAND).split("`")[1::2]
    assert [matches(example, CARDS) for example in examples] == [[HAND[0]]] * 2


quick = settings(derandomize=True, database=None, deadline=None, max_examples=200)
hands = st.lists(st.sampled_from(CARDS), min_size=1, max_size=8, unique=True)


def phrases(meaning):
    lists = (words_in(language)(f"typed-{meaning}") for language in LANGUAGES)
    return sorted({phrase.strip() for each in lists for phrase in each.split(",")})


@st.composite
def spellings(draw, card):
    """A card's rank and suit in any languages, order and case, with spaces and quotes."""
    rank = draw(st.sampled_from([str(card.rank), *phrases(card.rank)]))
    suit = draw(st.sampled_from([card.suit, *phrases(card.suit)]))
    filler = draw(st.sampled_from(["", *phrases("filler")]))
    space = draw(st.sampled_from([" ", "  ", "\u00a0", "\t", "-", ", "]))
    case = draw(st.sampled_from([str.lower, str.upper, str.title]))
    around = draw(st.sampled_from(["{}", " {} ", '"{}"', "“{}”", "«{}»", "`{}`", "{}.", "¡{}!"]))
    return around.format(case(space.join(draw(st.permutations([rank, filler, suit])))))


@quick
@given(st.sampled_from([card for card in CARDS if not card.is_joker]), hands, st.data())
def test_any_spelling_of_a_card_is_that_card_or_is_not_held(card, hand, data):
    text = data.draw(spellings(card))
    if card in hand:
        assert read_card(text, hand, hand) is card
    else:
        assert refusal(text, hand) == ("typed-not-held", tuple(hand))


@quick
@given(st.text(max_size=70) | st.text("0127 jocebé²٧", max_size=4), hands)
def test_any_text_is_a_held_card_or_a_refusal_that_can_be_worded(text, hand):
    try:
        assert read_card(text, hand, hand) in hand
    except Refusal as refused:
        assert words_in("en")(refused.key, **refused.arguments)
    assert set(suggest(text, hand, "en")) <= set(hand)


EMOJI = {"o": ["🪙"], "c": ["🍷", "🏆"], "e": ["⚔", "🗡"], "b": ["🪵"]}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_card_that_a_text_names_is_suggested_first_and_no_other_takes_its_place(language):
    for card in CARDS[:48]:
        others = [other for other in CARDS if other is not card]
        marks = [emoji + selector for emoji in EMOJI[card.suit] for selector in ("", "\ufe0f")]
        marks += [f"<:{NAMES[card.suit]}:123>", f":{NAMES[card.suit]}:"]
        texts = [str(card), f"{card.suit}{card.rank}", words_in(language).card(card)]
        texts += [f"{card.rank}{mark}" for mark in marks]
        texts += [f"{rank} {suit}" for rank in phrases(card.rank) for suit in phrases(card.suit)]
        for text in texts:
            assert suggest(text, [*others, card], language)[0] is card, text
            assert suggest(text, others, language) == [], text


@pytest.mark.parametrize(
    ("language", "typed", "choices", "offered"),
    [
        ("en", "2o", "2e 2o", "2o 2e"),
        ("en", "2o", "2e 3c", ""),
        ("en", "1", "10c 1b", "1b 10c"),
        ("en", "1", "10c 2b", ""),
        ("en", "10s", "10o 10c 10e", "10e"),
        ("en", "10s", "10o 10c", ""),
        ("es-ES", "10s", "10o 10c 10e", "10e"),
        ("sw", "10s", "10e 10c 10o", "10o"),
        ("sw", "kumi", "11c 10o", "10o 11c"),
        ("en", "7 of co", "7c 7o", "7o"),
        ("en", "7 de co", "7o 7c", "7c"),
        ("en", "siete of vik", "7o 7c", "7c"),
        ("en", "j", "10o j1", "j1 10o"),
        ("en", "7♥", "7o", ""),
        ("en", "♥", "7o", ""),
        ("en", "7".ljust(LONGEST) + "c", "7o", ""),
        ("en", "", "7o 7o 3c", "7o 3c"),
        ("en", "7", "7o 7o 3c", "7o"),
    ],
)
def test_enter_never_takes_a_card_that_was_not_meant(language, typed, choices, offered):
    held = [Card.parse(name) for name in choices.split()]
    assert suggest(typed, held, language) == list(cards(offered))


@pytest.mark.parametrize("text", ["joker", "comodín", "jok", "🃏", "🃏\ufe0f"])
def test_the_wild_one_of_coins_is_offered_for_a_joker(text):
    wild = Card.parse("1o")
    assert suggest(text, cards("7c 1o"), "en", wild.bit) == [wild]
    assert suggest(text, cards("7c 1o"), "en") == []


def test_a_real_joker_is_offered_before_a_wild_card():
    assert suggest("joker", cards("1o j1"), "en", Card.parse("1o").bit) == list(cards("j1 1o"))


@pytest.mark.parametrize("text", ["7♥", "7♣️", "7🍺", "7$", "7†", "7٣", "7<:beer:123>", "🔟o", "7+"])
def test_no_part_of_a_text_is_ignored(text):
    assert refusal(text, cards("7o")) == ("typed-unknown", cards("7o"))


def test_a_suit_emoji_is_a_suit():
    assert refusal("7🍷", cards("7o 3c"))[0] == "typed-not-held"
    assert read_card("3🍷", cards("3o 3c"), cards("3o 3c")) is Card.parse("3c")
    assert read_card("🃏", HAND, HAND) is Card.parse("j1")


def test_twins_are_one_card():
    twin, other = cards("7c 7e")
    assert read_card("7", [twin, twin], [twin]) is twin
    assert refusal("7", [twin, twin, other]) == ("typed-ambiguous", (twin, other))


@pytest.mark.parametrize(
    ("typed", "thrown"),
    [
        ("K", "12o"),
        ("q", "11b"),
        ("J", "10c"),
        ("Ko", "12o"),
        ("j copas", "10c"),
        ("6", None),
        ("s", None),
    ],
)
async def test_enter_throws_the_card_that_was_named_and_never_a_guess(room, typed, thrown):
    await room.slash(room.ana, "solo")
    await room.stage("6o 6e 12o 3c 10c 7e 11b", stock="1c")
    await room.slash(room.ana, "draw", source="stock")
    first, *_ = await room.ana.autocomplete(room.channel, "discard", "card", typed)
    await room.slash(room.ana, "discard", card=first["value"])
    moves = [str(move) for move in (await room.table()).game.history[1:2]]
    assert moves == [f"discard {thrown}"] * bool(thrown)


@pytest.mark.parametrize("typed", ["J", "jo"])
def test_a_bare_j_is_asked_about_when_a_joker_is_held(typed):
    with pytest.raises(Refusal, match="typed-jack-or-joker"):
        read_card(typed, cards("10o j1"), cards("10o j1"))
