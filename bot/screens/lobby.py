"""A table before its deal: its public message, a guest's panel, and the host's options."""

from bot.screens import story
from bot.screens.guests import install_line
from bot.screens.house_rules import summary
from bot.screens.ids import action
from bot.screens.parts import Button, Menu, Option, Screen, Style, UserMenu, countdown, lines, small
from bot.screens.players import named, others, players
from bot.screens.terms import clock_menu, level_menu, sizes
from bot.words.catalogue import Words
from bot.words.names import bold
from data.table import QUICK_TIMES, TURN_TIMES, BaseTable, Lobby

ANY_SIZE = "any"
MOST_INVITED = 7


def public_lobby(table: Lobby, words: Words) -> Screen:
    def button(verb: str, style: Style = "secondary") -> Button:
        return Button(words(f"button-{verb}"), action(verb, table.id), style)

    seats = [
        words("lobby-host" if n == 0 else "lobby-seat", name=named(table, n, words))
        for n in range(len(table.seats))
    ]
    seats += [words("lobby-asked", name=bold(name)) for name in others(table, table.asked, words)]
    terms = [summary(table.terms.rules, table.size, words)]
    if table.deadline is not None:
        terms.append(words("turn-time", seconds=table.terms.turn_time or 0))
        terms.append(words("lobby-expires", when=countdown(table.deadline)))
    join = [button("join", "success")] * (len(table.seats) < table.terms.capacity)
    return [
        lines(words("lobby-title"), *seats, story.tally(table, words)),
        lines(_room(table, words), small(" · ".join(terms)), install_line(table.terms, words)),
        [*join, button("leave"), button("start", "primary")],
        [button(verb) for verb in ("rules", "house", "options", last_button(table))],
    ]


def last_button(table: BaseTable) -> str:
    """A chat has no moderator, and its guests have no other way to their data."""
    return "close" if not table.terms.tokens else "privacy"


def waiting(table: Lobby, seat: int, note: str, words: Words, *, last_word: bool) -> Screen:
    """`last_word`: the panel cannot be changed again, so it must stay true whatever follows."""
    text = words("waiting-host" if seat == 0 else "waiting-guest", host=named(table, 0, words))
    row = [Button(words("button-rules"), action("rules", table.id))]
    if last_word and table.deadline:
        text = words("waiting-last-word", when=countdown(table.deadline))
        row.insert(0, Button(words("button-hand"), action("hand", table.id), "primary"))
    return [lines(text, small(summary(table.terms.rules, table.size, words)), note), row]


def options(table: Lobby, note: str, words: Words) -> Screen:
    terms = table.terms
    grows = Option(words("seats-any"), ANY_SIZE, terms.grows, words("seats-any-about"))
    seats = (grows, *sizes(None if terms.grows else terms.size, words))
    names = [player.name for player in players(table, words)] + others(table, table.asked, words)
    guests = tuple(
        Option(name, str(seat.user)) for name, seat in zip(names, table.every_seat, strict=True)
    )[1:]
    times = QUICK_TIMES if terms.tokens else TURN_TIMES
    latecomers = words("button-latecomers-on" if terms.latecomers else "button-latecomers-off")
    return [
        lines(words("options-title"), note),
        Menu(action("lobby-size", table.id), words("menu-size"), seats),
        clock_menu(action("lobby-clock", table.id), terms.turn_time, words, times),
        small(words("no-slow-here")) * terms.tokens,
        level_menu(action("lobby-level", table.id), terms.level, words),
        UserMenu(action("invite", table.id), words("menu-invite"), MOST_INVITED),
        Menu(action("remove", table.id), words("menu-remove"), guests) if guests else "",
        [Button(latecomers, action("latecomers", table.id, int(not terms.latecomers)))],
    ]


def _room(table: Lobby, words: Words) -> str:
    terms, people = table.terms, len(table.seats)
    if table.asked:
        return words("lobby-again")
    if people == terms.capacity:
        return words("lobby-full")
    if people >= terms.size:
        return words("lobby-room", count=terms.capacity - people)
    free = words("lobby-free", count=terms.size - people, level=terms.level)
    return f"{free} {words('lobby-grows', most=terms.capacity)}" if terms.grows else free
