"""A table's public message: the lobby, then the game as onlookers may see it."""

from collections.abc import Callable, Sequence

from bot.live.calls import Call
from bot.tables import buttons
from bot.tables.screens import story
from bot.tables.screens.guests import install_line
from bot.tables.screens.lobby import public_lobby
from bot.tables.screens.pictures import showdown_picture, standings_picture, table_picture
from bot.tables.screens.players import named, others, person
from bot.tables.view import TableView, Visible
from bot.transport.parts import Button, Ping, Screen, countdown, lines, mentions, naming, small
from bot.words.catalogue import Words
from bot.words.names import bold
from data.model.table import Lobby, Seat


@naming
def public_table(table: Visible, words: Words, tally: Sequence[Seat]) -> Screen:
    if isinstance(table, Lobby) and not table.ended:
        return public_lobby(table, words)
    again = [buttons.AGAIN(words, table.id)] * (table.kind == "table")
    if isinstance(table, Lobby) or table.status == "closed":
        return [words(f"closed-{table.closing}"), again]
    above = showdown(table, -1, words) if table.game.rounds else []
    if table.status == "over":
        hand = buttons.HAND(words, table.id, style="secondary")
        row = [*again, buttons.REVIEW(words, table.id), hand]
        late = (words("too-late", name=bold(name)) for name in others(table, table.waiting, words))
        after = lines(*late, story.chat_tally(tally, words), install_line(table, words))
        return [*above, story.winners(table, words), standings_picture(table, words), after, row]
    missed = (table.displaced and table.pauses) or any(seat.away for seat in table.seats)
    # A chat has no moderator, and its guests have no other way to their data.
    last = buttons.PRIVACY(words) if table.tokens else buttons.CLOSE(words, table.id)
    coming = (words("coming", name=bold(name)) for name in others(table, table.waiting, words))
    return [
        *above,
        table_picture(table, words),
        lines(
            story.latest_turns(table, words),
            *coming,
            story.waiting_for(table, words),
            small(story.tally(table, words)),
        ),
        [
            buttons.HAND(words, table.id),
            *[buttons.BACK(words, table.id)] * missed,
            *[buttons.SEAT(words, table.id)] * table.offers_seat,
            *[buttons.PLAY(words, label="new-table")] * (table.status == "paused"),
        ],
        [buttons.RULES(words, table.id), buttons.LEAVE(words, table.id), *[last] * table.pauses],
    ]


def showdown(table: TableView, index: int, words: Words) -> Screen:
    shown = table.game.rounds[index]
    return [story.showdown_story(table, shown, words), showdown_picture(table, shown, words)]


@naming
def left_behind(table: Visible, words: Words) -> Screen:
    """What a message keeps once the table has moved below it."""
    began = table if isinstance(table, Lobby) else table.as_at(0, 0)
    names = words.joined(named(began, seat, words) for seat in range(len(table.seats)))
    return [small(words("game-began", names=names))]


@naming
def lead(table: Visible, thread: int | None, words: Words) -> Screen:
    """The one message that a table in a thread has in its channel."""
    text = words("lead", name=person(table, 0, words))
    return [f"{text} <#{thread}>" if thread else text]


def confirmation(question: str, sure: Button, words: Words) -> Screen:
    return [question, [buttons.CANCEL(words), sure]]


def removed(users: Sequence[int], undo: Callable[[int], Button], words: Words) -> Screen:
    """The latest removal, and the button that undoes it and brings up the one before."""
    return [words("removed", mention=f"<@{users[-1]}>"), [undo(users[-1])]] if users else []


def call(table: Visible, calls: Sequence[Call], words: Words) -> Ping:
    users, kinds = tuple(dict.fromkeys(each.user for each in calls)), {each.kind for each in calls}
    if "joined" in kinds:
        row = [buttons.START(words, table.id), buttons.HOLD(words, table.id)]
        return Ping(words("ping-joined", mention=mentions(users)), users, row)
    text = words("ping-dealt" if "come" in kinds else "ping", mention=mentions(users))
    if "last" in kinds:
        text += f" {words('deadline', when=countdown(table.deadline or 0))}"
    return Ping(text, users, [buttons.HAND(words, table.id)])
