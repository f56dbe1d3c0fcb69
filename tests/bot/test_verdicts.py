"""Over random comings and goings, the verdict is fair and the words agree with the records."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.live.request import Caller
from bot.tables import latecomers, lobby, seating, turns
from bot.tables.screens import story
from bot.tables.verdicts import verdicts
from bot.tables.viewing import view_of
from bot.tournaments import entries, stages
from bot.words.catalogue import words_in
from bot.words.refusal import Refusal
from data.model.table import Lobby, Seat, Terms
from data.model.tournament import Entrant, Tournament
from engine import Game, Rules, computer
from engine.tournament import Finish

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=120)
NAMES = dict(enumerate(("Ana", "Ben", "Cris", "Dani", "Eva", "Fede"), 1))
DOINGS = st.sampled_from(
    ["play"] * 4 + ["idle"] * 3 + ["leave", "back", "remove", "undo", "late", "forget"]
)
SCRIPTS = st.lists(st.tuples(DOINGS, st.integers(1, 4), st.integers(1, 12)), max_size=8)
RULES = st.sampled_from([Rules(rounds=3), Rules(limit=50), Rules(limit=50, conga=True)])


def move(table):
    game = table.game
    chosen = computer("normal").choose(game.view(game.turn))
    return turns.play(table, table.seats[game.turn].user, chosen)


def do(table, what, user):
    number = table.seat_of(user)
    if what in ("play", "idle"):
        idles = what == "idle" and table.game.turn == number
        return (
            table if table.status == "paused" else turns.time_out(table) if idles else move(table)
        )
    if what == "late":
        return latecomers.ask_for_seat(table, Caller(user + 2, NAMES[user + 2], 1, 1), 0)
    if what == "remove":
        return table if number is None else seating.remove(table, number)
    if what == "undo":
        return seating.reinstate(table, user - 1)
    return {"leave": seating.leave, "back": seating.come_back, "forget": seating.forget}[what](
        table, user
    )


async def played(people, rules, seed, script):
    seats = tuple(Seat(user, NAMES[user]) for user in range(1, people + 1))
    empty = Lobby(terms=Terms("table", rules), guild=1, channel=1, seats=seats)
    table = lobby.deal(empty, Game.new(4, seed, rules))
    for what, user, times in [*script, ("play", 1, 10_000)]:
        for _ in range(times if what in ("play", "idle") else 1):
            if table.ended or (table.status == "paused" and times > 12):
                return seating.close(table, "empty")
            with suppress(Refusal):
                table = await turns.play_on(do(table, what, user))
    return table


@seeded
@given(st.integers(2, 4), RULES, st.integers(0, 999), SCRIPTS)
def test_whoever_goes_is_behind_all_who_stay_and_every_word_agrees(people, rules, seed, script):
    table = asyncio.run(played(people, rules, seed, script))
    judged = verdicts(table)
    stayed = [each.place for each in judged if each.stayed]
    for gone in (each for each in judged if not each.stayed):
        assert gone.place > max(stayed, default=0) and gone.outcome != "won"
        assert gone.counts.isdisjoint({"season", "tournament"}) and not gone.own
    if table.status != "over":
        return
    headline, *notes = story.winners(view_of(table), words_in("en")).splitlines()
    for user in {each.holder.user for each in judged} - {None}:
        own, name = [each for each in judged if each.holder.user == user], f"**{NAMES[user]}**"
        said = " ".join(note for note in notes if name in note)
        won = any(each.outcome == "won" for each in own)
        assert won == (name in headline and "does not count" not in said)
        assert ("their loss" in said) == any(v.loses_on_the_boards and not v.stayed for v in own)
        assert "does not count" not in said or any("boards" not in each.counts for each in own)


def record(table, user):
    """Each part is the higher the better. With no result, it lies between a loss and a win."""
    (own,) = (v for v in verdicts(table) if v.holder.user == user and not v.holder.since)
    boards = {"won": 1, "lost": -1, "neither": 0}[own.outcome] * ("boards" in own.counts)
    return boards, -own.place, "season" in own.counts, not own.stayed and "rating" not in own.counts


@seeded
@given(
    st.integers(2, 4),
    RULES,
    st.integers(0, 999),
    st.integers(1, 12),
    st.sampled_from(
        [[("leave", 1, 1)], [("idle", 1, 12)] * 3, [*[("idle", 1, 12)] * 3, ("remove", 1, 1)]]
    ),
)
def test_going_never_gives_a_better_record_than_playing_on(people, rules, seed, after, going):
    start = [("play", 1, after)]
    stays, goes = (asyncio.run(played(people, rules, seed, s)) for s in (start, start + going))
    assert all(a >= b for a, b in zip(record(stays, 1), record(goes, 1), strict=True))


STAGE_PLANS = st.lists(
    st.tuples(
        st.sampled_from(["plays"] * 4 + ["barely plays", "idles", "leaves"]), st.integers(0, 3)
    ),
    min_size=6,
    max_size=6,
)


def champion_of(people, plans, instead=None):
    """Each does as planned in each stage, but for one who goes before it."""
    entrants = tuple(Entrant(user, NAMES[user], "") for user in range(1, people + 1))
    night = Tournament(
        guild=1,
        channel=1,
        host=1,
        terms=Terms("stage", Rules()),
        stages=len(plans) - 1,
        seed=1,
        entrants=entrants,
        phase="break",
    )
    finishes = []
    for stage, plan in enumerate(plans):
        if instead and instead[0] == stage and night.has_entered(user := instead[1]):
            if instead[2] == "forget":
                finishes = [
                    f._replace(user=entries.stand_in(night)) if f.user == user else f
                    for f in finishes
                ]
            night = getattr(entries, instead[2])(night, user)
        night, tables = stages.next_stage(night, finishes, 0, lambda _: True)
        for n, table in enumerate(tables):
            for user in (seat.user for seat in table.seats if seat.user):
                what, points = plan[user - 1]
                stayed = what in ("plays", "barely plays")
                finishes.append(
                    Finish(stage + 1, n, user, points * stayed, user, 3, stayed, what == "plays")
                )
                night = night.with_entrant(
                    user, presence={"idles": "away", "leaves": "left"}.get(what, "in")
                )
        night = stages.after_tables(night, [replace(t, status="over") for t in tables], finishes, 0)
        if night.ended:
            break
    over = night.phase == "over"
    return stages.final_order(night, finishes)[0].user if over else None, finishes


@seeded
@given(st.integers(2, 6), st.lists(STAGE_PLANS, min_size=2, max_size=4))
def test_no_title_without_a_rival(people, plans):
    champion, finishes = champion_of(people, plans)
    earners = {each.user for each in finishes if each.played and each.own}
    assert champion is None or (champion in earners and len(earners) > 1)


@seeded
@given(
    st.integers(2, 6),
    st.lists(STAGE_PLANS, min_size=2, max_size=4),
    st.integers(1, 3),
    st.integers(1, 6),
)
def test_forget_me_crowns_nobody_whom_leaving_would_not(people, plans, stage, user):
    left, _ = champion_of(people, plans, (stage, user, "leave"))
    forgotten, _ = champion_of(people, plans, (stage, user, "forget"))
    assert forgotten == (-1 if left == user and forgotten != user else left)
