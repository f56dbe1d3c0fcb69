"""From a table's record to the view that one reader gets."""

from bot.club import verdicts
from bot.tables.deadlines import stage
from bot.tables.latecomers import offers_seat
from bot.tables.view import TableView, Visible
from data.dealt import DealtTable
from data.record import GameRecord, Table
from engine.view import ONLOOKER


def view_of(table: GameRecord, seat: int = ONLOOKER) -> TableView:
    game = table.game
    people = [n for n, each in enumerate(table.seats) if each.user is not None and not each.since]
    return TableView(
        **table.fields_of(DealtTable),
        game=game.view(seat),
        step=table.step,
        choosing=game.choosing,
        rejoin_total=game.rejoin_total if game.choosing else 0,
        winners=game.winners,
        places=game.places if game.over else (),
        showdown_waits=seat != ONLOOKER and showdown_waits(table, seat),
        offers_seat=offers_seat(table),
        ranked=verdicts.is_ranked(table),
        hinted=table.hinted,
        concluded=game.concluded,
        walked_out=tuple(n for n in people if game.over and verdicts.walked_out(table, n)),
        deserted=tuple(n for n in people if verdicts.counts_for_nothing(table, n)),
    )


def visible(table: Table, seat: int = ONLOOKER) -> Visible:
    return view_of(table, seat) if isinstance(table, GameRecord) else table


def outline(table: Table) -> tuple[object, ...]:
    """All that everybody's screens follow. A draw does not change it; the end of a turn does."""
    seats = tuple((seat.user, seat.left, seat.away) for seat in table.every_seat)
    return *stage(table), table.terms, seats, table.deadline, getattr(table, "last_round", None)


def showdown_waits(table: GameRecord, seat: int) -> bool:
    """Whether the seat has a showdown to get past. A game's last one is shown with its end."""
    rounds, seen, over = table.game.rounds, table.seats[seat].seen, table.game.over
    # Once it is over, nobody need page through the rounds played without them.
    return seen < len(rounds) - over and (not over or rounds[seen].hands[seat].played)
