"""What the pictures at the end of a round and of a game say."""

from dataclasses import replace

from art import samples
from engine import Rules
from engine.rules import DEFAULT_RULES
from render import cards, tokens
from render.inks import CREAM, GOLD, MELDS, NIGHT, PLATE, SEATS, WINE
from render.lettering import BOLD, SANS, SERIF, Style
from render.names import NAME
from tests.render.looking import bars, faces, picture, tokens_of, where, words

NOTE = Style(BOLD, 22)
HANDS = "7c 10c 12o 1b 3b 5e 6o", "4c 5c 6c 2o 2e 2b 1e", "11o 11e 11b 2c 4b 7e 12e"


def cut(rules=DEFAULT_RULES):
    return picture(samples.showdown(samples.ending("cut", *HANDS, rules=rules, closer=1), rules))


def test_the_closer_comes_first_with_the_badge_and_the_rest_follow_in_turn():
    pixels = cut()
    rows = [words(pixels, who.name, NAME, CREAM, PLATE)[0][1] for who in samples.FRIENDS[:3]]
    assert rows[1] < rows[2] < rows[0]
    [(_, badge)] = words(pixels, "Cut", NOTE, NIGHT, GOLD)
    assert abs(badge - rows[1]) < 8


def test_cards_laid_off_lie_on_their_meld_over_their_giver_s_name():
    pixels = cut()
    for name, meld, seat in ("7c", 0, 0), ("2c", 1, 2):
        [card] = samples.cards(name)
        [(x, _)] = faces(pixels, card, cards.SMALL)
        left, right, y = bars(pixels, MELDS[meld])[0]
        assert left < x < right
        under = pixels[y + 10 : y + 40, x : x + 30]
        assert where(under, SEATS[seat]).any()
        assert tokens_of(pixels, card, 52, tokens.TALL), "it is also in its giver's row"


def test_each_loose_card_has_its_cost_under_it():
    for rules, costs in (Rules(), (12, 3, 4)), (Rules(figures_ten=True), (10, 3, 4)):
        pixels = cut(rules)
        for card, cost in zip(samples.cards("12o 3b 4b"), costs, strict=True):
            [(x, y)] = tokens_of(pixels, card, 52, tokens.TALL)
            assert words(pixels[y + 76 : y + 116, x : x + 52], f"+{cost}", NOTE, CREAM, PLATE)


def test_points_and_new_totals_are_written():
    pixels = cut()
    assert words(pixels, "+27", Style(SERIF, 44), CREAM, PLATE)
    assert words(pixels, str(24 + 27), Style(BOLD, 28), CREAM, PLATE)


def test_a_blocked_round_has_no_closer():
    pixels = picture(samples.showdown(samples.ending("blocked", *HANDS)))
    assert not words(pixels, "Cut", NOTE, NIGHT, GOLD)
    held = samples.cards(" ".join(HANDS))
    assert all(len(tokens_of(pixels, card, 52, tokens.TALL)) == 1 for card in held)


def test_a_chinchon_is_celebrated_and_the_other_hands_still_show():
    pixels = picture(
        samples.showdown(
            samples.ending("chinchon", "1c 2c 3c 4c 5c 6c 7c", "1o 3o 5o 7o 2e 4e 12b")
        )
    )
    assert where(pixels, WINE).mean() > 0.1
    assert all(tokens_of(pixels, card, 30) for card in samples.cards("1o 3o 5o 7o 2e 4e 12b"))


def test_standings_go_by_place_with_each_round_s_total():
    game = samples.first(lambda game: game.over and game.rounds[-1].ending == "cut")
    pixels = picture(samples.standings(game))
    rows = [words(pixels, who.name, NAME, CREAM, PLATE)[0][1] for who in samples.FRIENDS[:4]]
    assert sorted(range(4), key=rows.__getitem__) == sorted(range(4), key=game.places.__getitem__)
    for seat, y in enumerate(rows):
        line = pixels[y - 10 : y + 30]
        for showdown in game.rounds[:-1]:
            assert words(line, str(showdown.totals[seat]), Style(SANS, 22), CREAM, PLATE)


def test_a_long_game_has_its_totals_in_one_line_under_each_name():
    game = samples.first(lambda game: game.over and len(game.rounds) == 10)
    pixels = picture(samples.standings(game))
    for seat, who in enumerate(samples.FRIENDS[:4]):
        [(_, y)] = words(pixels, who.name, NAME, CREAM, PLATE)
        line, x = pixels[y + 20 : y + 50], 0
        for showdown in game.rounds[:-1]:
            found = words(line, str(showdown.totals[seat]), Style(SANS, 22), CREAM, PLATE)
            x = min(at for at, _ in found if at > x)
        assert x > 500


def test_standings_keep_their_size_from_one_round_to_forty():
    scene = samples.standings(samples.first(lambda game: game.over))
    counts = 1, 2, 8, 9, 17, 40
    assert len({picture(replace(scene, rounds=(scene.rounds * 40)[:n])).shape for n in counts}) == 1
