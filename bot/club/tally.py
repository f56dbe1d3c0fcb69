"""What an ended game adds to the records, written in the transaction that ends it."""

from openskill.models import PlackettLuce

from bot.club import daily
from bot.club.calendar import month_of
from data import dailies, players, results
from data.database import Sql
from data.results import Rating, Result
from data.table import Table

_MODEL = PlackettLuce()


async def tally(sql: Sql, table: Table, today: int) -> None:
    if table.game is None or table.kind == "practice":
        return
    users = {
        number: seat.user
        for number, seat in enumerate(table.seats)
        # A table closed from outside gives no result to those who were still playing.
        if seat.user is not None and (table.game.over or _quit(table, number))
    }
    for number, user in users.items():
        await results.record(sql, _result(table, number, user, month_of(table.day or today)))
        if table.day and table.game.over:
            await dailies.finish(sql, table.day, user, daily.score_of(table.game))
            await players.extend_streak(sql, user, table.day)
    if len(users) > 1 and not any(_deserted(table, number) for number in users):
        last = len(table.seats) + 1
        ranks = {u: last if _quit(table, n) else table.game.places[n] for n, u in users.items()}
        await _rate(sql, table.guild, ranks)


def _quit(table: Table, number: int) -> bool:
    """Whether they walked away from a game that they were still in."""
    game, gone_in = table.dealt, table.seats[number].gone_in
    if gone_in is None:
        return table.closing == "late"
    played = sum(showdown.hands[number].played for showdown in game.rounds)
    return number not in game.out or gone_in <= played


def _deserted(table: Table, number: int) -> bool:
    """Whether there were other people, and all of them went in the first round."""
    others = [
        seat
        for other, seat in enumerate(table.seats)
        if other != number and (seat.user is not None or seat.left)
    ]
    return bool(others) and all(seat.gone_in == 1 for seat in others)


def _result(table: Table, number: int, user: int, month: str) -> Result:
    game, gone_in, walked_out = table.dealt, table.seats[number].gone_in, _quit(table, number)
    own = [s for s in game.rounds[: gone_in and gone_in - 1] if s.hands[number].played]
    points = [s.hands[number].points for s in own if s.ending != "chinchon"]
    closed = [s.ending for s in own if s.closer == number]
    against_easy = table.level == "easy" and any(s.user is None and not s.left for s in table.seats)
    hollow = _deserted(table, number) and not walked_out
    return Result(
        user,
        table.id,
        table.guild,
        month,
        counted=not (against_easy or table.hinted or hollow),
        place=len(table.seats) if walked_out else game.places[number],
        won=number in game.winners and not (walked_out or hollow),
        rounds=len(points),
        points=sum(points),
        cuts=closed.count("cut"),
        cleans=sum(score < 0 for score in points),
        chinchones=closed.count("chinchon"),
    )


async def _rate(sql: Sql, guild: int, ranks: dict[int, int]) -> None:
    before = [await results.rating(sql, guild, user) for user in ranks]
    teams = [[_MODEL.rating(old.mu, old.sigma) if old else _MODEL.rating()] for old in before]
    after = _MODEL.rate(teams, ranks=[float(rank) for rank in ranks.values()])
    for user, old, (new,) in zip(ranks, before, after, strict=True):
        # The cautious estimate, mu - 3 sigma, on a scale where newcomers stand at 1000.
        score = round(1000 + 20 * new.ordinal())
        games = old.games + 1 if old else 1
        await results.set_rating(sql, guild, user, Rating(new.mu, new.sigma, score, games))
