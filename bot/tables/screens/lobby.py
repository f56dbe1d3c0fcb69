"""A table before its deal: its public message, and the panel of somebody who waits."""

from bot.tables import buttons
from bot.tables.screens import story
from bot.tables.screens.guests import install_line
from bot.tables.screens.house_rules import summary
from bot.tables.screens.players import named, others
from bot.transport.parts import Screen, countdown, lines, small
from bot.words.catalogue import Words
from bot.words.names import bold
from data.model.table import Lobby


def public_lobby(table: Lobby, words: Words) -> Screen:
    seats = [
        words("lobby-host" if n == 0 else "lobby-seat", name=named(table, n, words))
        for n in range(len(table.seats))
    ]
    seats += [words("lobby-asked", name=bold(name)) for name in others(table, table.asked, words)]
    terms = [summary(table.terms.rules, table.size, words)]
    counting = table.deadline is not None and table.starts_itself
    when = countdown(table.deadline or 0)
    if table.deadline is not None:
        terms.append(words("turn-time", seconds=table.terms.turn_time or 0))
        terms += [words("lobby-expires", when=when)] * (not counting)
    room = words("lobby-starts", when=when) if counting else _room(table, words)
    join, hold = [buttons.JOIN(words, table.id)], [buttons.HOLD(words, table.id)]
    find = [buttons.FIND(words, table.id)] * (not (table.full or table.tokens))
    return [
        lines(words("lobby-title"), *seats, story.tally(table, words)),
        lines(room, small(" · ".join(terms)), install_line(table, words)),
        [*join * (not table.full), buttons.START(words, table.id), *hold * counting],
        [*find, buttons.LEAVE(words, table.id), buttons.OPTIONS(words, table.id)],
    ]


def waiting(table: Lobby, seat: int, note: str, words: Words, *, last_word: bool) -> Screen:
    """`last_word`: the panel cannot be changed again, so it must stay true whatever follows."""
    text = words("waiting-host" if seat == 0 else "waiting-guest", host=named(table, 0, words))
    row = [buttons.RULES(words, table.id)]
    if last_word and table.deadline and not table.starts_itself:
        text = words("waiting-last-word", when=countdown(table.deadline))
        row.insert(0, buttons.HAND(words, table.id))
    return [lines(text, small(summary(table.terms.rules, table.size, words)), note), row]


def _room(table: Lobby, words: Words) -> str:
    terms, people = table.terms, len(table.seats)
    if table.asked:
        return words("lobby-again")
    if people == terms.capacity:
        return words("lobby-full")
    if people >= terms.size:
        return words("lobby-room", count=terms.capacity - people)
    if terms.grows:
        return words("lobby-grows", most=terms.capacity, size=terms.size)
    return words("lobby-free", count=terms.size - people, level=terms.level)
