"""What an ended game adds to the records, written in the transaction that ends it."""

from bot.club.calendar import Calendar, month_of
from bot.club.ratings import rated
from bot.tables.verdicts import verdicts
from data import chats, guilds, results, seasons
from data.database import Sql
from data.model.game import GameRecord
from data.model.records import Result
from data.model.verdict import Verdict
from engine.tournament import season_points

FORFEIT = 100
"""The points of a round that is walked out of, which is more than playing it out can cost."""


async def record_results(sql: Sql, table: GameRecord, calendar: Calendar) -> None:
    """Somebody who has been forgotten gets nothing, and still counts as the others' rival."""
    judged = verdicts(table)
    month = month_of(
        table.terms.day or calendar.of(await guilds.settings(sql, table.guild)).today()
    )
    for verdict in judged:
        if "results" in verdict.counts and (user := verdict.holder.user):
            await results.record(sql, _result(table, verdict, user, month))
    if table.tokens and table.game.over:
        wins = [(each.holder, each.outcome == "won") for each in judged if each.holder.seated]
        await chats.add_game(sql, table.channel, wins, calendar.now())
    finishers = [each for each in judged if "season" in each.counts]
    earned = season_points([each.place for each in finishers])
    for verdict, points in zip(finishers, earned, strict=True):
        if points and (user := verdict.holder.user):
            await seasons.add_game(sql, table.guild, month, user, table.id, points)
    if any("rating" in each.counts for each in judged):
        await _rate(sql, table.guild, judged)


def _result(table: GameRecord, verdict: Verdict, user: int, month: str) -> Result:
    number, gone_in = verdict.seat, verdict.holder.gone_in
    own = [s for s in table.game.rounds[: gone_in and gone_in - 1] if s.hands[number].played]
    points = [s.hands[number].points for s in own if s.ending != "chinchon"]
    points += [FORFEIT] * (not verdict.stayed)
    closed = [s.ending for s in own if s.closer == number]
    return Result(
        user,
        table.id,
        table.guild,
        month,
        counted="boards" in verdict.counts,
        place=verdict.place,
        won=verdict.outcome == "won",
        rounds=len(points),
        points=sum(points),
        cuts=closed.count("cut"),
        cleans=sum(score < 0 for score in points),
        chinchones=closed.count("chinchon"),
    )


async def _rate(sql: Sql, guild: int, judged: list[Verdict]) -> None:
    """Those who were still playing when the table closed are not rated, but stand ahead."""
    rivals = [each for each in judged if "results" in each.counts or each.why == "unfinished"]
    users = [each.holder.user for each in rivals]
    before = [await results.rating(sql, guild, user) if user else None for user in users]
    places = [0 if each.why == "unfinished" else each.place for each in rivals]
    for verdict, user, new in zip(rivals, users, rated(before, places), strict=True):
        if user and "rating" in verdict.counts:
            await results.set_rating(sql, guild, user, new)
