"""A table's public message: the lobby, then the game as onlookers may see it."""

from bot.screens import story
from bot.screens.house_rules import summary
from bot.screens.ids import action
from bot.screens.parts import Button, Screen, Style, countdown, lines, small
from bot.screens.pictures import showdown_picture, standings_picture, table_picture
from bot.screens.players import named
from bot.tables.view import Visible
from bot.words.catalogue import Words
from data.table import Lobby


def public_table(table: Visible, shown: slice, words: Words) -> Screen:
    if isinstance(table, Lobby) and not table.ended:
        return _lobby(table, words)
    again = _button(table, words, "again", "primary")
    above = showdowns(table, shown, words)
    if isinstance(table, Lobby) or table.status == "closed":
        return [*above, words(f"closed-{table.closing}"), [again]]
    hand = _button(table, words, "hand", "primary")
    if table.status == "over":
        row = [again, _button(table, words, "review"), _button(table, words, "hand")]
        return [*above, story.winners(table, words), standings_picture(table, words), row]
    back = Button(words("button-im-back"), action("back", table.id), "success")
    totals = (
        words("away-total" if seat.away else "seat-total", name=named(table, n, words), total=total)
        for n, (seat, total) in enumerate(zip(table.seats, table.game.scores, strict=True))
    )
    return [
        *above,
        lines(small(summary(table.terms.rules, table.size, words)), " · ".join(totals)),
        table_picture(table, words),
        lines(story.latest_turns(table, words), story.waiting_for(table, words)),
        [
            hand,
            *[back] * any(seat.away for seat in table.seats),
            *(_button(table, words, verb) for verb in ("rules", "leave", "close")),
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
    names = words.joined(named(table, seat, words) for seat in range(len(table.seats)))
    return showdowns(table, shown, words) or [words("game-began", names=names)]


def pointer(table: Visible, link: str, words: Words, *, seated: bool, moderator: bool) -> Screen:
    """The answer to a second /play."""
    row = [_button(table, words, "close")] * moderator
    if seated:
        row.insert(0, _button(table, words, "hand", "primary"))
    elif table.status == "lobby":
        row.insert(0, _button(table, words, "join", "success"))
    return [words("table-exists", link=link), row]


def confirmation(sure: str, verb: str, question: str, words: Words) -> Screen:
    yes = Button(words(f"button-{verb}"), sure, "danger")
    return [question, [Button(words("button-cancel"), action("cancel")), yes]]


def _lobby(table: Lobby, words: Words) -> Screen:
    seats = [
        words("lobby-host" if n == 0 else "lobby-seat", name=named(table, n, words))
        for n in range(len(table.seats))
    ]
    terms = [summary(table.terms.rules, table.size, words)]
    if table.deadline is not None:
        terms.append(words("turn-time", seconds=table.terms.turn_time or 0))
        terms.append(words("lobby-expires", when=countdown(table.deadline)))
    return [
        lines(words("lobby-title"), *seats),
        lines(_room(table, words), small(" · ".join(terms))),
        [
            _button(table, words, "join", "success"),
            _button(table, words, "leave"),
            _button(table, words, "start", "primary"),
        ],
        [_button(table, words, verb) for verb in ("rules", "house", "close")],
    ]


def _room(table: Lobby, words: Words) -> str:
    terms, people = table.terms, len(table.seats)
    if people == terms.capacity:
        return words("lobby-full")
    if people >= terms.size:
        return words("lobby-room", count=terms.capacity - people)
    free = words("lobby-free", count=terms.size - people, level=terms.level)
    return f"{free} {words('lobby-grows', most=terms.capacity)}" if terms.grows else free


def _button(table: Visible, words: Words, verb: str, style: Style = "secondary") -> Button:
    return Button(words(f"button-{verb}"), action(verb, table.id), style)
