"""What an ended game adds to the records, written in the transaction that ends it."""

from openskill.models import PlackettLuce

from bot.club import daily
from bot.club.calendar import month_of
from bot.club.verdicts import deserted, is_ranked, walked_out
from data import dailies, players, results
from data.database import Sql
from data.record import GameRecord
from data.results import Rating, Result

_MODEL = PlackettLuce()


async def record_results(sql: Sql, table: GameRecord, today: int) -> None:
    if table.kind == "practice":
        return
    game = table.game
    users = {number: seat.user for number, seat in enumerate(table.seats) if seat.user is not None}
    # A table closed from outside gives no result to those who were still playing.
    done = [n for n in users if game.over or n in game.out or walked_out(table, n)]
    for number in done:
        user = users[number]
        await results.record(sql, _result(table, number, user, month_of(table.terms.day or today)))
        if table.terms.day and game.over:
            await dailies.finish(sql, table.terms.day, user, daily.score_of(game))
            await players.extend_streak(sql, user, table.terms.day)
    # A tie among quitters would raise them all, since it makes their ratings more certain.
    contested = len(users) > 1 and not all(walked_out(table, number) for number in users)
    if done and contested and not any(deserted(table, number) for number in users):
        ranks = dict.fromkeys(users.values(), 0)
        for number in done:
            last = len(table.seats) + 1
            ranks[users[number]] = last if walked_out(table, number) else game.places[number]
        await _rate(sql, table.guild, ranks)


def _result(table: GameRecord, number: int, user: int, month: str) -> Result:
    game, gone_in, gave_up = table.game, table.seats[number].gone_in, walked_out(table, number)
    own = [s for s in game.rounds[: gone_in and gone_in - 1] if s.hands[number].played]
    points = [s.hands[number].points for s in own if s.ending != "chinchon"]
    closed = [s.ending for s in own if s.closer == number]
    hollow = deserted(table, number) and not gave_up
    return Result(
        user,
        table.id,
        table.guild,
        month,
        counted=is_ranked(table) and not hollow,
        place=len(table.seats) if gave_up else game.places[number],
        won=number in game.winners and not (gave_up or hollow),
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
