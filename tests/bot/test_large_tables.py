"""Five to eight seats, and two packs."""

import pytest

from bot.tables import lobby
from bot.tables.screens.pictures import panel_picture, showdown_picture, standings_picture
from bot.tables.viewing import view_of
from bot.transport.parts import LONGEST_ALT
from bot.words.catalogue import LANGUAGES, words_in
from data.model.table import Lobby, Seat, Terms
from engine import Game, Rules, computer
from engine.rules import PRESETS
from tests.bot.room import answer, buttons, labels, text, told


@pytest.mark.parametrize(("people", "seats"), [(1, 4), (4, 4), (5, 5), (8, 8)])
async def test_a_table_takes_up_to_eight_and_computers_fill_it_to_four(room, people, seats):
    table = await room.sit(*await room.crowd(people))
    assert (len(table.seats), table.game.rules.packs) == (seats, 1 + (seats > 4))


async def test_a_ninth_is_turned_away_and_the_lobby_names_the_second_pack(room):
    await room.slash(room.ana, "play")
    for member in (await room.crowd(9))[1:8]:
        await room.tap(member, "Join", room.board())
    assert "two packs" in text(room.board())
    assert "is full" in told(await room.tap_id(room.people[8], room.board(), "join:1"))


async def test_eight_people_play_to_the_end_through_a_restart(room):
    await room.slash(room.ana, "play")
    editor = answer(await room.behind("Options", room.ana, "House rules", room.board()))
    await room.choose(room.ana, editor, "preset", "Three rounds")
    for member in (await room.crowd(9))[1:8]:
        await room.tap(member, "Join", room.board())
    await room.tap(room.ana, "Start", room.board())
    await room.play(until=lambda table: table.step >= 16)
    story = [line for line in text(room.panel(room.ana)).splitlines() if "threw" in line]
    assert len(story) == 7 and all(line.startswith("-# ") and len(line) < 66 for line in story)
    await room.restart()
    table = await room.play(room.typed_move)
    assert (table.status, len(table.game.rounds)) == ("over", 3)
    assert await room.rows("SELECT count(*), sum(games) FROM ratings") == [(8, 8)]


@pytest.mark.parametrize("how", ["first", "second", "typed"])
async def test_either_twin_can_be_thrown(room, how):
    await room.slash(room.ana, "solo", players=6)
    await room.stage("7c 7c 1o 3e 5b 10o 12e", stock="2c")
    panel = answer(await room.tap(room.ana, "Stock"))
    twins = [b["custom_id"] for b in buttons(panel) if "discard 7c" in b["custom_id"]]
    assert len(set(twins)) == 2
    if how == "typed":
        assert len(await room.ana.autocomplete(room.channel, "discard", "card", "7")) == 1
        await room.slash(room.ana, "discard", card="7c")
    else:
        await room.ana.click(panel, custom_id=twins[how == "second"])
    assert [str(card) for card in (await room.table()).game.view(0).hand].count("7c") == 1


async def test_the_last_solo_rules_seats_and_level_are_remembered(room):
    await room.slash(room.ana, "solo", computers="expert")
    await room.behind("More", room.ana, "New game")
    await room.choose(room.ana, room.panel(room.ana), "solo-size", "7 seats")
    await room.choose(room.ana, room.panel(room.ana), "preset", "Quick to 50")
    form = await room.tap(room.ana, "Change single rules")
    await room.send_form(room.ana, form, cut_max=["Cut with up to 4"])
    assert "Stock" in labels(answer(await room.tap(room.ana, "Deal")))
    await room.slash(room.ana, "leave")
    await room.restart()
    for member, wanted in (
        (room.ana, (Rules(limit=50, cut_max=4), "expert", 7)),
        (room.ben, (Rules(), "normal", 4)),
    ):
        await room.slash(member, "solo")
        terms = (await room.table()).terms
        assert (terms.rules, terms.level, terms.size) == wanted


@pytest.mark.parametrize("language", LANGUAGES)
def test_alt_texts_stay_whole_at_eight_seats_with_the_longest_names(language):
    seats = tuple(Seat(n + 1, "W" * 32, username=f"{n}" * 32) for n in range(8))
    waiting = Lobby(terms=Terms("table", PRESETS["argentina"]), guild=1, channel=1, seats=seats)
    game, words = Game.new(8, 3, waiting.rules), words_in(language)
    while not game.over:
        game = game.play(computer("normal").choose(game.view(game.turn)))
        table = view_of(lobby.deal(waiting, game), game.turn)
        assert game.over or len(panel_picture(table, table.game, words).alt) <= LONGEST_ALT
    pictures = [showdown_picture(table, showdown, words) for showdown in game.rounds]
    assert max(len(picture.alt) for picture in pictures) <= LONGEST_ALT
    standings = standings_picture(table, words).alt
    assert len(standings) <= LONGEST_ALT
    assert all(f"{n}" * 9 in standings for n in range(8))
