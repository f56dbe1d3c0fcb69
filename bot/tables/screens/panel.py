"""A player's private panel, at every stage of a game."""

from bot.tables import buttons
from bot.tables.screens import story
from bot.tables.screens.alt_texts import hand_in_words
from bot.tables.screens.controls import (
    Additions,
    Focus,
    back_to_hand,
    chinchon_move,
    choice_row,
    doubt,
    last_row,
    more_rows,
    move_rows,
)
from bot.tables.screens.house_rules import summary
from bot.tables.screens.lobby import waiting
from bot.tables.screens.pictures import panel_picture, showdown_picture, standings_picture
from bot.tables.screens.table import showdown
from bot.tables.view import TableView, Visible
from bot.transport.parts import Screen, lines, naming, small
from bot.words.catalogue import Words
from data.model.table import Lobby
from engine.view import View


@naming
def panel(table: Visible, seat: int, focus: Focus, words: Words, added: Additions) -> Screen:
    if table.status == "closed":
        return [lines(words(f"closed-{table.closing}"), added.ending, focus.note), [*added.before]]
    if isinstance(table, Lobby):
        screen = waiting(table, seat, focus.note, words, last_word=focus.last_word)
        return [words("aim"), *screen, [buttons.LEARN(words)]] if focus.first else screen
    if table.showdown_waits:
        return _showdown(table, focus, words)
    return (_ending if table.winners else _playing)(table, focus, words, added)


def _playing(table: TableView, focus: Focus, words: Words, added: Additions) -> Screen:
    view = table.game
    if table.seats[table.seat].away or table.displaced:
        view = view._replace(moves=())
    picture, prompt = panel_picture(table, view, words), _prompt(table, view, focus, words)
    if focus.more:
        about = lines(
            added.about, summary(table.terms.rules, table.size, words), _counts(table, words)
        )
        return [picture, lines(about, prompt), *more_rows(table, words)]
    brief = added.heading, words("last-round") * bool(table.last_round)
    lately = "" if focus.discards else story.latest_turns(table, words)
    aim = small(words("aim")) if focus.first and not view.turns else ""
    return [
        small(" · ".join(filter(None, brief)) or _counts_briefly(table, words)),
        picture,
        # Under the picture, where it stays in sight together with the buttons.
        lines(aim, lately, focus.note, _missed(table, words), prompt),
        *move_rows(table, view, focus, words),
        last_row(table, view, focus, words),
        focus.discards,
    ]


def _showdown(table: TableView, focus: Focus, words: Words) -> Screen:
    view, seen, away = table.game, table.seats[table.seat].seen, table.seats[table.seat].away
    told = []
    if not table.winners:
        told.append(_missed(table, words))
        # Enough to go on with a typed command, which does not wait for Next round.
        if focus.typed and view.hand and view.pile:
            hand = hand_in_words(view.hand, view.rules, words)
            told.append(small(words("next-hand", hand=hand, card=view.pile[-1])))
        if away or (view.moves and table.choosing):
            told.append(_prompt(table, view, Focus(), words))
        elif view.moves and table.public:
            told.append(story.with_deadline(words("next-is-yours"), table, words))
    if away and not table.winners:
        row = [buttons.BACK(words, table.id)]
    elif table.choosing and view.moves and seen == len(view.rounds) - 1:
        row = choice_row(table, words)
    else:
        row = [buttons.NEXT(words, table.id, seen)]
    return [
        *showdown(table, seen, words),
        lines(focus.note, words("you-are-out") if view.seat in view.out else "", *told),
        [*row, buttons.RULES(words, table.id)],
    ]


def _ending(table: TableView, focus: Focus, words: Words, added: Additions) -> Screen:
    row = [*added.before, buttons.REVIEW(words, table.id), *added.after]
    more, replay = (
        [buttons.MORE(words, table.id)] * bool(added.details),
        buttons.REPLAY(words, table.id),
    )
    if added.instead and not (focus.more and more):
        picture = showdown_picture(table, table.game.rounds[-1], words)
        below = lines(story.winners(table, words), focus.note)
        return [added.ending, picture, below, row, [*added.above, *(more or [replay])]]
    accuracy = "" if focus.accuracy is None else words("accuracy-line", score=focus.accuracy)
    out = words("you-went-out") if table.seat in table.game.out else ""
    return [
        *([] if more else showdown(table, -1, words)),
        story.winners(table, words),
        standings_picture(table, words),
        lines(out, added.details or added.ending, accuracy, focus.note),
        row,
        [replay, *added.above, *[back_to_hand(table.id, words)] * len(more)],
    ]


def _counts(table: TableView, words: Words) -> str:
    """What keeps the game from counting as usual, if anything does."""
    if table.deserted and table.ranked:
        return words("deserted", points="yes" if table.tournament else "no")
    return words("hinted") if table.hinted and table.ranked else _counts_briefly(table, words)


def _counts_briefly(table: TableView, words: Words) -> str:
    late = table.seats[table.seat].since
    if late or table.deserted or not (table.ranked or table.terms.day):
        return words("uncounted")
    return words("hinted-briefly") if table.hinted else ""


def _missed(table: TableView, words: Words) -> str:
    seat = table.seats[table.seat]
    return words("missed-turn") if seat.misses and not (seat.away or table.game.drawn) else ""


def _prompt(table: TableView, view: View, focus: Focus, words: Words) -> str:
    if table.seats[view.seat].away:
        return words("you-are-away")
    if not view.moves:
        out = words("you-are-out") if view.seat in view.out else ""
        return lines(out, story.waiting_for(table, words))
    if table.choosing:
        text = words("prompt-rejoin", limit=view.rules.limit, total=table.rejoin_total)
    elif focus.asking and (question := doubt(view, focus.asking)):
        text = words(question, card=focus.asking.card or view.pile[-1])
    elif not view.drawn:
        text = words("prompt-draw")
    elif focus.cutting:
        text = words("prompt-face-down")
    elif chinchon_move(view):
        text = words("prompt-chinchon")
    else:
        may_cut = view.moves[-1].kind == "cut"
        text = words("prompt-cut" if may_cut else "prompt-discard")
    return story.with_deadline(text, table, words)
