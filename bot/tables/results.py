"""What an ended game adds to the records, written in the transaction that ends it."""

from bot.club.calendar import Calendar, month_of
from bot.club.ratings import rated
from bot.tables.verdicts import counts_for_nothing, deserted, is_ranked, walked_out, was_a_person
from data import chats, guilds, results, seasons
from data.database import Sql
from data.model.game import GameRecord
from data.model.records import Result
from data.model.table import Seat
from engine.tournament import season_points

FORFEIT = 100
"""The points of a round that is walked out of, which is more than playing it out can cost."""


async def record_results(sql: Sql, table: GameRecord, calendar: Calendar) -> None:
    if table.kind == "practice":
        return
    game, day = table.game, table.terms.day
    month = month_of(
        day or calendar.in_zone((await guilds.settings(sql, table.guild)).zone).today()
    )
    people = {
        n: seat.user
        for n, seat in enumerate(table.founders)
        if was_a_person(seat) and seat.user not in table.barred
    }
    # A table closed from outside gives no result to those who were still playing.
    done = [n for n in people if game.over or n in game.out or walked_out(table, n)]
    for number in done:
        if (user := people[number]) is None:
            continue  # they have been forgotten
        await results.record(sql, _result(table, number, user, month))
    if table.tokens:
        if game.over:
            await chats.add_game(sql, table.channel, _winners(table), calendar.now())
        return
    if game.over and game.rules.rounds != 1:
        finishers = [number for number in people if not walked_out(table, number)]
        earned = season_points([game.places[number] for number in finishers])
        for number, points in zip(finishers, earned, strict=True):
            if points and (user := people[number]):
                await seasons.add_game(sql, table.guild, month, user, table.id, points)
    # A tie among quitters would raise them all, since it makes their ratings more certain.
    contested = len(people) > 1 and not all(walked_out(table, number) for number in people)
    if done and contested and not any(deserted(table, number) for number in people):
        places = [_place(table, n, len(table.seats) + 1) if n in done else 0 for n in people]
        await _rate(sql, table.guild, list(people.values()), places)


def _winners(table: GameRecord) -> list[tuple[Seat, bool]]:
    return [
        (s, s.present and n in table.game.winners) for n, s in enumerate(table.seats) if s.seated
    ]


def _place(table: GameRecord, number: int, last: int) -> int:
    return last if walked_out(table, number) else table.game.places[number]


def _result(table: GameRecord, number: int, user: int, month: str) -> Result:
    game, gone_in, gave_up = table.game, table.founders[number].gone_in, walked_out(table, number)
    own = [s for s in game.rounds[: gone_in and gone_in - 1] if s.hands[number].played]
    points = [s.hands[number].points for s in own if s.ending != "chinchon"]
    points += [FORFEIT] * gave_up
    closed = [s.ending for s in own if s.closer == number]
    hollow = counts_for_nothing(table, number)
    return Result(
        user,
        table.id,
        table.guild,
        month,
        counted=is_ranked(table) and not hollow,
        place=_place(table, number, len(table.seats)),
        won=number in game.winners and not (gave_up or hollow or table.hinted),
        rounds=len(points),
        points=sum(points),
        cuts=closed.count("cut"),
        cleans=sum(score < 0 for score in points),
        chinchones=closed.count("chinchon"),
    )


async def _rate(sql: Sql, guild: int, users: list[int | None], places: list[int]) -> None:
    """Somebody who has been forgotten stands as a newcomer, so that the others are still rated."""
    before = [await results.rating(sql, guild, user) if user else None for user in users]
    for user, new in zip(users, rated(before, places), strict=True):
        if user:
            await results.set_rating(sql, guild, user, new)
