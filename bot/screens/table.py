"""A table's public message: the lobby, then the game as onlookers may see it."""

from bot.screens import story
from bot.screens.house_rules import summary
from bot.screens.ids import action
from bot.screens.parts import Button, Screen, Style, countdown, lines, small
from bot.screens.pictures import showdown_picture, standings_picture, table_picture
from bot.screens.players import named
from bot.words.catalogue import Words
from data.table import Post, Table
from engine.view import ONLOOKER


def outline(table: Table) -> tuple[object, ...]:
    """All that everybody's screens follow. A draw does not change it; the end of a turn does."""
    seats = tuple((seat.user, seat.left, seat.away) for seat in table.seats)
    return table.status, table.rules, seats, table.turn_step, table.deadline


def public_table(table: Table, post: Post, words: Words) -> Screen:
    if table.status == "lobby":
        return _lobby(table, words)
    again = _button(table, words, "again", "primary")
    above = showdowns(table, post, words)
    if table.status == "closed":
        return [*above, words(f"closed-{table.closing}"), [again]]
    hand = _button(table, words, "hand", "primary")
    if table.status == "over":
        row = [again, _button(table, words, "review"), _button(table, words, "hand")]
        return [*above, story.winners(table, words), standings_picture(table, words), row]
    back = Button(words("button-im-back"), action("back", table.id), "success")
    totals = (
        words("away-total" if seat.away else "seat-total", name=named(table, n, words), total=total)
        for n, (seat, total) in enumerate(zip(table.seats, table.dealt.scores, strict=True))
    )
    return [
        *above,
        lines(small(summary(table.rules, words)), " · ".join(totals)),
        table_picture(table, words),
        lines(story.latest_turns(table, ONLOOKER, words), story.waiting_for(table, words)),
        [
            hand,
            *[back] * any(seat.away for seat in table.seats),
            *(_button(table, words, verb) for verb in ("rules", "leave", "close")),
        ],
    ]


def showdowns(table: Table, post: Post, words: Words) -> Screen:
    return [
        part
        for showdown in (table.game.rounds[post.first : post.last] if table.game else ())
        for part in (
            story.showdown_story(table, showdown, ONLOOKER, words),
            showdown_picture(table, showdown, words),
        )
    ]


def left_behind(table: Table, post: Post, words: Words) -> Screen:
    """What a message keeps once the table has moved below it."""
    names = words.joined(named(table, seat, words) for seat in range(len(table.seats)))
    return showdowns(table, post, words) or [words("game-began", names=names)]


def pointer(table: Table, words: Words, *, seated: bool, moderator: bool) -> Screen:
    """The answer to a second /play."""
    link = f"https://discord.com/channels/{table.guild}/{table.channel}/{table.post.message or ''}"
    row = [_button(table, words, "close")] * moderator
    if seated:
        row.insert(0, _button(table, words, "hand", "primary"))
    elif table.status == "lobby":
        row.insert(0, _button(table, words, "join", "success"))
    return [words("table-exists", link=link.rstrip("/")), row]


def confirmation(table: Table, verb: str, question: str, words: Words) -> Screen:
    sure = Button(words(f"button-{verb}"), action(f"{verb}-sure", table.id), "danger")
    return [question, [Button(words("button-cancel"), action("cancel")), sure]]


def _lobby(table: Table, words: Words) -> Screen:
    seats = [
        words("lobby-host" if n == 0 else "lobby-seat", name=named(table, n, words))
        for n in range(len(table.seats))
    ]
    free = table.size - len(seats)
    terms = [summary(table.rules, words)]
    if table.deadline is not None:
        terms.append(words("turn-time", seconds=table.turn_time or 0))
        terms.append(words("lobby-expires", when=countdown(table.deadline)))
    return [
        lines(words("lobby-title"), *seats),
        lines(
            words("lobby-free", count=free, level=table.level) if free else words("lobby-full"),
            small(" · ".join(terms)),
        ),
        [
            _button(table, words, "join", "success"),
            _button(table, words, "leave"),
            _button(table, words, "start", "primary"),
        ],
        [_button(table, words, verb) for verb in ("rules", "house", "close")],
    ]


def _button(table: Table, words: Words, verb: str, style: Style = "secondary") -> Button:
    return Button(words(f"button-{verb}"), action(verb, table.id), style)
