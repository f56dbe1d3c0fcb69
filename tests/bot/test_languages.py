"""Who gets which language, and every screen in each: all translated, and within limits."""

import re
from dataclasses import fields, replace
from datetime import UTC
from functools import cache
from itertools import product
from typing import get_args

import discord
import pytest
import simcord.interactions

from bot.admin import screens as settings
from bot.admin.greeting import greeting
from bot.boards import champion, stats
from bot.boards import screens as boards
from bot.boards.leaderboards import Record
from bot.coach import lessons
from bot.daily import screens as daily
from bot.daily.scores import Standing
from bot.games import replay_screens, share_screens
from bot.games import screens as games
from bot.games.replays import frame_of
from bot.home import screens as home
from bot.live.request import Caller
from bot.lobbies import screens as lobby_screens
from bot.privacy import actions as privacy
from bot.solo.screens import new_game
from bot.tables.buttons import CLOSE_SURE, LEAVE_FREE, PICK
from bot.tables.screens import house_rules, rules
from bot.tables.screens.controls import PLAIN, Additions, Focus, chinchon_move
from bot.tables.screens.discards import discards
from bot.tables.screens.games import my_games
from bot.tables.screens.panel import panel as panel_screen
from bot.tables.screens.table import confirmation, left_behind
from bot.tables.screens.table import public_table as public_screen
from bot.tables.screens.watching import watching
from bot.tables.viewing import visible
from bot.tournaments import option_screens
from bot.tournaments import screens as tournament
from bot.tournaments import standings as tournament_standings
from bot.tournaments.view import TableState, TournamentView
from bot.transport.layout import Rendered
from bot.transport.parts import Button, ChannelMenu, Menu, Option, Picture, UserMenu
from bot.words.catalogue import ENGLISH, LANGUAGES, words_for, words_in
from data.boards import PAGE_SIZE
from data.model.challenge import Challenger
from data.model.choices import Date, GuildSettings
from data.model.dealt import Event
from data.model.game import GameRecord
from data.model.records import Event as PastEvent
from data.model.records import Finished, Page, Rating, Row, Score, Totals
from data.model.table import Lobby, Seat, Terms
from data.model.tournament import Entrant, Slot, Tournament
from engine import Game, Rules, computer
from engine.coach import Contrast, Measure, Review, judge
from engine.replay import openings
from engine.rules import OPTIONS, PRESETS
from engine.tournament import Finish, standings
from render.scenes import BoardRow, CardRow, Player, TableWords
from tests.bot import budgets
from tests.bot.room import alts, answer, labels, text, told
from tests.bot.test_catalogues import TRANSLATIONS, messages, wording, words_of
from tests.positions import ONE_FROM_CHINCHON, play, play_out, position

# As long as Discord allows, and longer still once their underscores are escaped.
NAMES = [f"Q{letter}".ljust(32, "_") for letter in "abcdefghijk"]
EVERY_HOUSE_RULE = Rules(**{name: values[-1] for name, values in OPTIONS.items()})
LIMITS = {"text": 4000, "label": 80, "option": 100, "placeholder": 150, "alt": 1024}


@pytest.fixture
def locales(monkeypatch):
    """Each person's Discord language, by their id; the simulator itself knows only English."""
    chosen, real = {}, simcord.interactions.base_payload

    def localised(backend, **details):
        record, payload = real(backend, **details)
        return record, payload | {"locale": chosen.get(details["user_id"], "en-US")}

    monkeypatch.setattr(simcord.interactions, "base_payload", localised)
    return chosen


@pytest.fixture
def sent(monkeypatch):
    """Every screen that goes to Discord, before anything in it is clipped."""
    screens, real = [], Rendered._build
    monkeypatch.setattr(Rendered, "_build", lambda self: screens.append(self.screen) or real(self))
    return screens


def wordings(part):
    """All that can be read in a part of a screen, each piece with its kind."""
    match part:
        case str():
            yield "text", part
        case Button():
            yield "label", part.label
        case Option():
            yield from (("option", each) for each in (part.label, part.description or ""))
        case Menu() | ChannelMenu() | UserMenu():
            yield "placeholder", part.placeholder
            yield from wordings(list(getattr(part, "options", ())))
        case Picture():
            yield "alt", part.alt
            yield from (("picture", each) for each in lettering(part.scene))
        case list():
            yield from (found for each in part for found in wordings(each))


def lettering(scene):
    for value in (getattr(scene, field.name) for field in fields(scene)):
        for each in value if type(value) is tuple else (value,):
            each = each[-1] if type(each) is tuple else each  # a card and its tag
            if isinstance(each, str):
                yield each
            elif isinstance(each, TableWords | Player | BoardRow | CardRow):
                yield from lettering(each)


@cache
def vocabulary(language):
    words = words_in(language)
    written = [wording(language, key) for key in messages(language)]
    written += [
        words.joined("12"),
        words.joined("12", "or"),
        *NAMES,
        "Nina Lola Paco Tito Rita Beni Cata Memo UTC Madrid Montevideo",
    ]
    return words_of(" ".join([*written, *(words_in(each)("language-name") for each in LANGUAGES)]))


def check(screen, language):
    """Every word comes from the language's own catalogue, and Discord would take the message."""
    found = list(wordings(screen))
    found.append(("text", "".join(piece for kind, piece in found if kind == "text")))
    for kind, piece in found:
        assert len(piece.encode("utf-16-le")) // 2 <= LIMITS.get(kind, 100), piece
    budgets.hold(screen)
    shown = " ".join(piece for _, piece in found[:-1])
    assert (
        words_of(
            re.sub(r"\b(\d+[oceb]|j\d)\b|<t:\d+:\w>|https://\S+|\((install|invite)\)", "", shown)
        )
        - vocabulary(language)
        == set()
    )


def table_of(game, **details):
    seats = tuple(Seat(n + 1, name) for n, name in enumerate(NAMES[:4]))
    chosen = Terms("table", game.rules if game else EVERY_HOUSE_RULE, "expert", turn_time=60)
    basics = {"id": 1, "terms": chosen, "guild": 1, "channel": 1, "seats": seats}
    details = {**basics, "status": "playing", "deadline": 1.9e9, **details}
    return GameRecord(**details, game=game) if game else Lobby(**details)


def with_terms(table, **changes):
    return replace(table, terms=replace(table.terms, **changes))


def panel(table, seat, focus, words, added=None):
    return panel_screen(visible(table, seat), seat, focus, words, added or Additions())


def public_table(table, words):
    return public_screen(visible(table), words, ())


@cache
def moments(rules, seed):
    """A game among easy computers, move by move."""
    states = [Game.new(4, seed, rules)]
    while not (game := states[-1]).over:
        states.append(game.play(computer("easy").choose(game.view(game.turn))))
    return states


@cache
def slips():
    """A bad draw and two bad throws."""
    views = [game.view(game.turn) for game in moments(Rules(), 1)[:16]]
    found = [slip for view in views for move in view.moves[:2] if (slip := judge(view, move))]
    draws = [slip for slip in found if not slip.played.card]
    throws = [slip for slip in found if slip.played.card]
    return [draws[0], throws[0], throws[1]]


def game_screens(words):
    for chosen in (*PRESETS.values(), EVERY_HOUSE_RULE):
        for game in moments(chosen, 1):
            table = table_of(game, status="over" if game.over else "playing")
            rounds = len(game.rounds)
            for seen in {max(rounds - 1, 0), rounds} if not game.round.turns else {rounds}:
                seats = tuple(seat._replace(seen=seen) for seat in table.seats)
                yield panel(replace(table, seats=seats), game.turn, PLAIN, words)
            yield public_table(table, words)


def board_screens(words):
    facts = {
        "wins": (1234, 12345, 123),
        "rating": (30.0, 8.0, 1234, 3),
        "daily": ("lost", 101, 12.5, 123),
        "streak": (123, 1234),
        "season": (123, 45),
        "week": (5, -12.34),
    }
    for name, kind in boards.BOARDS.items():
        rows = tuple(Row(12340 + n, n, each, facts[kind]) for n, each in enumerate(NAMES))
        yield boards.leaderboard(name, Page(rows[:PAGE_SIZE], rows[-1], 1, 3), 739_999, words)
        yield boards.leaderboard(name, Page(rows[:1]), 739_999, words)
        yield boards.leaderboard(name, Page(), 739_999, words)
        yield boards.about(kind, words)
    outcomes = ("chinchon", "won", "unfinished")
    rows = tuple(Row(n + 1, n, NAMES[n], (each, 9, 1.5, 20)) for n, each in enumerate(outcomes))
    top = tuple(row._replace(facts=(123, 45)) for row in rows)
    names, night = [(name, "") for name in NAMES * 3], home.Night(NAMES[0], 1.9e9, 1)
    yield home.days_post(home.DayReport(739_999, names, rows, names, 12, rows, top, night), words)
    yield home.days_post(home.DayReport(739_999), words)
    yield home.reminding(1, 1.9e9, words)
    yield champion.season_podium("2026-12", top, words)
    events = PastEvent("2026-12", "season", 739_000), PastEvent("12", "tournament", 739_000)
    yield from (boards.past(events, each, Page(top), words) for each in (*events, None))
    totals = Totals(*[123] * len(Totals._fields))
    for rating in (None, Rating(*facts["rating"]), Rating(30.0, 2.0, 1234, 99)):
        yield stats.stats(
            (NAMES[0], ""),
            Record(totals, rating, (1, 12), {"season": 1}, (1, 2, 3)),
            ([9], [8]),
            True,
            words,
        )


def other_screens(words):
    lobby = table_of(None, status="lobby")
    ended = table_of(moments(Rules(), 1)[-1], status="over")
    for chosen in (Rules(), Rules(wilds="one_of_oros"), EVERY_HOUSE_RULE):
        yield rules.how_to_play(chosen, 8, None, words)
        yield lobby_screens.lobby_rules(with_terms(lobby, rules=chosen), words)
        yield new_game(
            visible(table_of(moments(Rules(), 1)[6])),
            Terms("solo", chosen, counted=False),
            words,
            free=False,
        )
        yield settings.server_settings(GuildSettings(rules=chosen), "", words)
        yield settings.server_rules(GuildSettings(rules=chosen), words)
    for taken in (1, 3, 4):
        waiting = replace(lobby, seats=lobby.seats[:taken])
        yield public_table(waiting, words)
        yield panel(waiting, taken - 1, PLAIN, words)
    away = tuple(seat._replace(away=True) for seat in lobby.seats)
    paused = table_of(moments(Rules(), 1)[6], status="paused", seats=away)
    yield public_table(paused, words)
    yield panel(paused, 0, PLAIN, words)
    yield panel(paused, 0, Focus(more=True), words)
    won = play(position(ONE_FROM_CHINCHON, stock="7b", seats=4), "stock")
    yield panel(table_of(won), 0, PLAIN, words)
    yield panel(table_of(won), 0, Focus(cutting=True), words)
    yield panel(table_of(won), 0, Focus(asking=won.view(0).moves[0]), words)
    yield panel(table_of(won.play(chinchon_move(won.view(0))), status="over"), 0, PLAIN, words)
    yield lobby_screens.pointer(lobby, 9, words("table-exists", link=""), [], words)
    yield left_behind(visible(ended), words)
    yield from (
        confirmation(words(f"ask-{verb}"), sure(words, 1), words)
        for verb, sure in (("leave", LEAVE_FREE), ("close", CLOSE_SURE))
    )
    review, view = Review(72, tuple(slips()), slips()[1]), visible(ended)
    yield from (lessons.page(view, review, number, words) for number in (0, 3))
    yield lessons.page(view, Review(None), 0, words)
    yield lessons.retry(view, slips()[1], False, words)
    some = slips()[1].view.hand
    for measure in get_args(Measure):
        slip = replace(slips()[1], contrast=Contrast(measure, 2, 1, some[:2], some, some, some[:2]))
        yield lessons.tried(view, review, slip, slip.played, slip, words)
    others = tuple(Seat(1, name) for name in NAMES)
    listed = [Finished(n, "stage", 1.9e9, n, 87, 4, others[: n - 1 and 7]) for n in range(1, 6)]
    yield games.my_games(listed, 1, True, UTC, words)
    yield games.game_page(view, 87, True, words)
    people = [Challenger(1, 1, name, "", True, Score("lost", 9, 12.5, 9)) for name in NAMES * 3]
    yield share_screens.post(1, ended.terms, view, people, 1.9e9, words)
    eight = play_out(Game.new(8, 1, PRESETS["argentina"]))
    large = table_of(eight, status="over", seats=tuple(Seat(n + 1, NAMES[n]) for n in range(8)))
    for turn, secret in product((0, 9, 999), (False, True)):
        frame = frame_of(large, openings(eight), 1, 2, turn, secret=secret)
        yield replay_screens.replay(visible(large), frame, 7, words)
    yield privacy.notice(words)
    yield privacy.last_question(words)
    read = tuple(seat._replace(seen=len(ended.game.rounds)) for seat in ended.seats)
    played = with_terms(replace(ended, seats=read), kind="daily", day=21_000)
    score = Score("lost", 101, 12.5, 123)
    standing = Standing(score, (2, 13), (123, 4567), 1, score, 1.9e9, can_remind=True)
    yield panel(played, 0, PLAIN, words, daily.additions(visible(played), standing, words))
    yield panel(
        played, 0, Focus(more=True), words, daily.additions(visible(played), standing, words)
    )
    yield daily.shared(visible(played), standing, 87, Caller(1, NAMES[0], 1, 1), words)


def community_screens(words):
    """Eight seats, with people coming and going."""
    seats = tuple(Seat(n + 1, name, wins=12) for n, name in enumerate(NAMES[:8]))
    lobby = with_terms(
        table_of(None, status="lobby", seats=seats[:4], asked=seats[4:]), games_before=3, grows=True
    )
    for waiting in (
        lobby,
        replace(lobby, tokens=True),
        replace(lobby, tokens=True, commands_only=True),
    ):
        yield public_table(waiting, words)
        yield lobby_screens.options(waiting, "", words, host=True, moderator=True)
        yield lobby_screens.options(waiting, "", words, host=False, moderator=False)
    yield panel(lobby, 1, Focus(last_word=True), words)
    game = Game.new(8, 1, PRESETS["argentina"])
    for _ in range(30):
        game = game.play(computer("easy").choose(game.view(game.turn)))
    events = tuple(
        Event(1, 7 + n, n, kind)
        for n, kind in enumerate(
            ["timed-out", "away", "left", "back", "took", "removed", "cut-off", "timed-out"]
        )
    )
    table = with_terms(
        table_of(game, seats=seats, events=events, waiting=seats[:2]), games_before=3
    )
    yield public_table(table, words)
    yield panel(table, game.turn, Focus(discards=discards(visible(table), words)), words)
    yield watching(visible(table), 99, "", words)
    yield my_games(words("your-games"), [(visible(table), "")] * 10, PICK, 99, words)
    yield settings.more_settings(
        GuildSettings(zone_after=Date(1, 0, 9e9)), "Europe/Madrid", 0, [1] * 60, "", words
    )
    yield greeting(words)
    yield settings.hours(GuildSettings(home=1), "Etc/GMT+3", 0, "", words)
    yield settings.zone_menu(["Europe/Madrid", "America/Montevideo"], 0, words)


def tournament_screens(words):
    entrants = tuple(Entrant(n, NAMES[n % 11], NAMES[n // 11]) for n in range(64))
    chosen = Terms("stage", replace(EVERY_HOUSE_RULE, rounds=3), turn_time=30)
    finishes = [Finish(1, n // 4, n, 2.5, 123, 3, True) for n in range(64)]
    tables = tuple(
        TableState(n, n + 1, tuple(range(4 * n, 4 * n + 4)), 2, n % 2 == 0) for n in range(16)
    )
    for phase, stage in ("signup", 0), ("stage", 1), ("break", 7), ("final", 8), ("over", 8):
        night = Tournament(
            guild=1,
            channel=1,
            host=1,
            terms=chosen,
            stages=7,
            seed=0,
            entrants=entrants,
            phase=phase,
            stage=stage,
            due=1.9e9,
        )
        view = TournamentView(night, standings(range(64), finishes, 1), tables, phase == "over")
        yield tournament.public_message(view, words)
        yield tournament.waiting_panel(night, 1, words)
        yield tournament_standings.in_full(view, None, 40, words)
    booked = replace(
        night, phase="signup", stage=0, title=NAMES[0], slot=Slot(4, 1260), weekly=True
    )
    booked = replace(booked, starts_itself=True).with_entrant(2, presence="away")
    yield tournament.public_message(view._replace(tournament=booked), words)
    yield tournament.waiting_panel(booked, 2, words)
    yield option_screens.options(booked, "", words)
    yield tournament_standings.table_menu(view, words)
    yield option_screens.rules(night, words)
    yield option_screens.chosen(night, words)
    yield option_screens.options(night, "", words, 5)
    yield option_screens.ask_to_remove(night, 5, 1, words)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_forms_fit(language):
    words = words_in(language)
    for form in house_rules.form("id", Rules(), words), settings.zone_form(GuildSettings(), words):
        assert max(len(each) for each in (form.title, *(f.label for f in form.fields))) <= 45


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "screens", [game_screens, board_screens, other_screens, community_screens, tournament_screens]
)
def test_every_screen_is_translated_and_fits_with_the_longest_names(language, screens):
    for screen in screens(words_in(language)):
        check(screen, language)


def test_the_check_notices_english_and_overlong_text():
    with pytest.raises(AssertionError):
        check(privacy.notice(words_in(ENGLISH)), "sw")
    with pytest.raises(AssertionError):
        check(["karata " * 300] * 2, "sw")


@pytest.mark.parametrize("language", TRANSLATIONS)
async def test_a_whole_game_is_translated_and_fits(room, locales, sent, language):
    words = words_in(language)
    host, guest = room.people = [room.member(name, manage_guild=True) for name in NAMES[:2]]
    for member in room.people:
        if language in {locale.value for locale in discord.Locale}:
            locales[member.id] = language
        else:
            await choose_language(room, member, language)
    sent.clear()
    await room.slash(host, "play")
    await room.behind(words("button-options"), host, words("button-house"), room.board())
    await room.choose(host, room.private(host)[-1], "preset", words("preset-quick"))
    await room.tap(guest, words("button-join"), room.board())
    await room.tap(host, words("button-start"), room.board())
    await room.slash(host, "hand")

    async def mover(member, table, channel):
        move = computer("normal").choose(table.game.view(table.game.turn))
        if member is guest and move.card:
            await room.slash(member, move.kind, card=words.card(move.card))
            assert (await room.table()).game.history[table.step] == move
        else:
            await room.button_move(member, table)

    table = await room.play(mover)
    assert table.status == "over"
    assert "🏆" in text(room.board())
    await room.tap(host, words("button-review"), room.board())
    for command in ("leaderboard", "stats", "rules", "privacy", "settings", "daily"):
        await room.slash(guest, command)
    assert len(sent) > table.step // 2
    for screen in sent:
        check(screen, language)


def no_game(room, language, picker=None):
    return room.services.sender.commands.in_text(words_for(language, picker or language)("no-game"))


async def choose_language(room, member, language):
    shown = answer(await room.slash(member, "rules"))
    label = words_in(language)("language-name")
    await room.choose(member, shown, "language", label)
    return room.private(member)[-1]


@pytest.mark.parametrize(
    ("locale", "language"),
    [("es-ES", "es-ES"), ("es-419", "es-419"), ("en-GB", "en"), ("ja", "en")],
)
async def test_private_messages_follow_the_players_discord(room, locales, locale, language):
    locales[room.ana.id] = locale
    assert no_game(room, language) in told(await room.slash(room.ana, "hand"))


async def test_a_chosen_language_outlasts_a_restart_until_it_is_given_up(room, locales):
    locales[room.ana.id], swahili = "es-ES", words_in("sw")
    assert swahili("rules-title") in text(await choose_language(room, room.ana, "sw"))
    await room.restart()
    assert no_game(room, "sw", "es-ES") in told(await room.slash(room.ana, "hand"))
    assert no_game(room, ENGLISH) in told(await room.slash(room.ben, "hand"))
    shown = answer(await room.slash(room.ana, "rules"))
    await room.choose(room.ana, shown, "language", swahili("language-yours"))
    assert no_game(room, "es-ES") in told(await room.slash(room.ana, "hand"))


async def test_the_table_speaks_the_hosts_language_and_each_panel_its_players(room, locales):
    locales |= {room.ana.id: "es-419", room.ben.id: "es-ES"}
    await room.slash(room.ana, "play")
    for member in (room.ben, room.cris):
        await room.tap(member, "Sumarme", room.board())
    await room.tap(room.ana, "Empezar", room.board())
    await room.turn()
    assert "Mi mano" in labels(room.board())
    assert "tiró" in text(room.board())
    for member, pile in ((room.ana, "Pozo"), (room.ben, "Descarte"), (room.cris, "Pile")):
        assert labels(room.panel(member))[1].startswith(pile)


async def test_the_servers_language_goes_before_the_hosts_in_public_only(room, locales):
    manager = room.member("Mo", manage_guild=True)
    shown = answer(await room.slash(manager, "settings"))
    await room.choose(manager, shown, "language", "Kiswahili")
    locales[room.ana.id] = "es-ES"
    await room.slash(room.ana, "play")
    await room.tap(room.ana, "Anza", room.board())
    assert "Karata zangu" in labels(room.board())
    assert "Mazo" in labels(room.panel(room.ana))


async def test_cards_are_suggested_in_the_players_language(room, locales):
    locales[room.ana.id] = "es-ES"
    await room.slash(room.ana, "solo")
    await room.stage("1o 4o 12o 3c 10c 7e 11b", stock="7c")
    await room.slash(room.ana, "draw", source="stock")
    offered = await room.ana.autocomplete(room.channel, "discard", "card", "siete")
    assert offered[0] == {"name": "¿Cuál? Elige abajo", "value": "siete"}
    assert sorted(choice["name"] for choice in offered[1:]) == ["7 de copas", "7 de espadas"]


async def test_commands_are_named_by_mentions_and_in_pictures_as_the_readers_discord_has_them(
    room, locales
):
    await choose_language(room, room.ana, "es-ES")
    said = told(await room.slash(room.ana, "hand"))
    assert re.findall(r"</(\w+):\d+>", said) == ["solo", "play", "daily"]
    assert "/jugar" not in said
    assert "/play" in alts(answer(await room.slash(room.ana, "leaderboard")))[0]
    locales[room.ana.id] = "es-ES"
    said = told(await room.slash(room.ana, "hand"))
    assert re.findall(r"</(\w+):\d+>", said) == ["solo"]
    assert "`/jugar` o `/reto`" in said
    assert "/jugar" in alts(answer(await room.slash(room.ana, "leaderboard")))[0]
