"""A table's public message: the lobby, then the game as onlookers may see it."""

from collections.abc import Sequence

from bot.screens import story
from bot.screens.guests import install_line
from bot.screens.house_rules import summary
from bot.screens.ids import action
from bot.screens.lobby import last_button, public_lobby
from bot.screens.parts import Button, Screen, Style, lines, small
from bot.screens.pictures import showdown_picture, standings_picture, table_picture
from bot.screens.players import named, others, person
from bot.tables.view import Visible
from bot.words.catalogue import Words
from bot.words.names import bold
from data.table import Lobby, Seat


def public_table(table: Visible, shown: slice, words: Words, tally: Sequence[Seat] = ()) -> Screen:
    if isinstance(table, Lobby) and not table.ended:
        return public_lobby(table, words)
    again = [_button(table, words, "again", "primary")] * (table.kind == "table")
    above = showdowns(table, shown, words)
    if isinstance(table, Lobby) or table.status == "closed":
        return [*above, words(f"closed-{table.closing}"), again]
    hand = _button(table, words, "hand", "primary")
    if table.status == "over":
        row = [*again, _button(table, words, "review"), _button(table, words, "hand")]
        after = lines(story.chat_tally(tally, words), install_line(table.terms, words))
        return [*above, story.winners(table, words), standings_picture(table, words), after, row]
    back = Button(words("button-im-back"), action("back", table.id), "success")
    totals = (
        words("away-total" if seat.away else "seat-total", name=named(table, n, words), total=total)
        for n, (seat, total) in enumerate(zip(table.seats, table.game.scores, strict=True))
    )
    coming = (words("coming", name=bold(name)) for name in others(table, table.waiting, words))
    return [
        *above,
        lines(
            small(summary(table.terms.rules, table.size, words)),
            " · ".join(totals),
            story.tally(table, words),
        ),
        table_picture(table, words),
        lines(story.latest_turns(table, words), *coming, story.waiting_for(table, words)),
        [
            hand,
            *[back] * any(seat.away for seat in table.seats),
            *[_button(table, words, "seat", "success")] * table.offers_seat,
            *[Button(words("button-new-table"), action("play"))] * (table.status == "paused"),
        ],
        [
            _button(table, words, verb)
            for verb in ("rules", "leave", *[last_button(table)] * (table.kind == "table"))
        ],
    ]


def showdowns(table: Visible, shown: slice, words: Words) -> Screen:
    if isinstance(table, Lobby):
        return []
    return [
        part
        for showdown in table.game.rounds[shown]
        for part in (
            story.showdown_story(table, showdown, words),
            showdown_picture(table, showdown, words),
        )
    ]


def left_behind(table: Visible, shown: slice, words: Words) -> Screen:
    """What a message keeps once the table has moved below it."""
    began = table if isinstance(table, Lobby) else table.as_at(0, 0)
    names = words.joined(named(began, seat, words) for seat in range(len(table.seats)))
    return showdowns(table, shown, words) or [words("game-began", names=names)]


def pointer(
    table: Visible, text: str, new: str, words: Words, *, user: int, moderator: bool
) -> Screen:
    """The answer to a second /play. `new` is the id of a button for another table, if any."""
    row = []
    if table.has_place_for(user):
        row.append(_button(table, words, "hand", "primary"))
    elif isinstance(table, Lobby) and table.has_room_for(user):
        row.append(_button(table, words, "join", "success"))
    elif not isinstance(table, Lobby) and table.offers_seat:
        row.append(_button(table, words, "seat", "success"))
    row += [Button(words("button-new-table"), new)] * bool(new)
    return [text, row + [_button(table, words, "close")] * moderator]


def lead(table: Visible, thread: int | None, words: Words) -> Screen:
    """The one message that a table in a thread has in its channel."""
    text = words("lead", name=person(table, 0, words))
    return [f"{text} <#{thread}>" if thread else text]


def confirmation(sure: str, verb: str, question: str, words: Words) -> Screen:
    yes = Button(words(f"button-{verb}"), sure, "danger")
    return [question, [Button(words("button-cancel"), action("cancel")), yes]]


def _button(table: Visible, words: Words, verb: str, style: Style = "secondary") -> Button:
    return Button(words(f"button-{verb}"), action(verb, table.id), style)
