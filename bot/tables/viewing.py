"""From a table's record to the view that one reader gets."""

from bot.tables import verdicts
from bot.tables.latecomers import offers_seat
from bot.tables.view import TableView, Visible
from data.model.dealt import DealtTable
from data.model.game import GameRecord, Table
from engine.view import ONLOOKER, View


def view_of(table: GameRecord, seat: int = ONLOOKER) -> TableView:
    game, view = table.game, table.game.view(seat)
    fields = table.fields_of(DealtTable)
    judged = tuple(verdicts.verdicts(table)) if game.over or game.out else ()
    if game.over:  # a seat that was left to a computer ends as the computer's
        idle = {each.seat for each in judged if each.holder.seated and not each.stayed}
        fields["seats"] = tuple(
            s._replace(left=s.left or n in idle) for n, s in enumerate(table.seats)
        )
    return TableView(
        **fields,
        game=_before_the_draw(view) if game.round.drawn and not view.drawn else view,
        step=table.step if seat == game.turn else table.turn_step,
        choosing=game.choosing,
        rejoin_total=game.rejoin_total if game.choosing else 0,
        winners=game.winners,
        places=game.places if game.over else (),
        showdown_waits=seat != ONLOOKER and showdown_waits(table, seat),
        offers_seat=offers_seat(table),
        ranked=verdicts.is_ranked(table),
        hinted=table.hinted,
        concluded=game.concluded,
        deserted=seat != ONLOOKER and table.seats[seat].present and verdicts.deserted(table, seat),
        verdicts=judged,
    )


def visible(table: Table, seat: int = ONLOOKER) -> Visible:
    return view_of(table, seat) if isinstance(table, GameRecord) else table


def showdown_waits(table: GameRecord, seat: int) -> bool:
    """Whether the seat has a showdown to get past. A game's last one is shown with its end."""
    rounds, seen, over = table.game.rounds, table.seats[seat].seen, table.game.over
    if not over:
        return seen < len(rounds)
    # Nobody need page through the rounds that were played without them.
    holder = table.seats[seat]
    there = holder.present and not (holder.spared or holder.awaited)
    return there and seen < len(rounds) - 1 and rounds[seen].hands[seat].played


def _before_the_draw(view: View) -> View:
    """Another's turn shows when it has ended, so that a draw sends nobody else a picture."""
    _, offered, took, *_ = view.turns[-1]
    pile, stock_size = (*view.pile, *[offered] * took), view.stock_size + (not took)
    return view._replace(turns=view.turns[:-1], pile=pile, stock_size=stock_size)
