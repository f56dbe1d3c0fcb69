"""A player's private panel, at every stage of a game."""

from bot.club.calendar import day_number
from bot.club.daily import Standing
from bot.screens import story
from bot.screens.alt_texts import hand_in_words
from bot.screens.controls import Focus, chinchon_move, choice_row, confirm_row, doubt, move_rows
from bot.screens.daily import play_daily, result_text
from bot.screens.house_rules import brief
from bot.screens.ids import action
from bot.screens.lobby import waiting
from bot.screens.parts import Button, Row, Screen, lines, small
from bot.screens.pictures import (
    panel_picture,
    showdown_picture,
    standings_picture,
)
from bot.screens.tournament import button as tournament_button
from bot.tables.view import TableView, Visible
from bot.words.catalogue import Words
from data.table import Lobby
from engine.rules import DEFAULT_RULES
from engine.tournament import points_for
from engine.view import View


def panel(
    table: Visible, seat: int, focus: Focus, words: Words, standing: Standing | None = None
) -> Screen:
    if table.status == "closed":
        again = [] if table.terms.day or table.terms.tournament else [_again(table, words)]
        return [lines(words(f"closed-{table.closing}"), focus.note), again]
    if isinstance(table, Lobby):
        return waiting(table, seat, focus.note, words, last_word=focus.last_word)
    if table.showdown_waits:
        return _showdown(table, focus, words)
    return (
        _ending(table, focus, words, standing) if table.winners else _playing(table, focus, words)
    )


def _playing(table: TableView, focus: Focus, words: Words) -> Screen:
    view = table.game
    if table.seats[table.seat].away:
        view = view._replace(moves=())
    return [
        _heading(table, words),
        panel_picture(table, view, words),
        # Under the picture, where it stays in sight together with the buttons.
        story.latest_turns(table, words),
        lines(focus.note, _missed(table, words), _prompt(table, view, focus, words)),
        *move_rows(table, view, focus, words),
        _last_row(table, view, focus, words),
    ]


def _showdown(table: TableView, focus: Focus, words: Words) -> Screen:
    view, seen, away = table.game, table.seats[table.seat].seen, table.seats[table.seat].away
    showdown = view.rounds[seen]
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
        row = [_back(table, words)]
    elif table.choosing and view.moves and showdown is view.rounds[-1]:
        row = choice_row(table, words)
    else:
        row = [Button(words("button-next"), action("next", table.id, seen), "primary")]
    return [
        story.showdown_story(table, showdown, words),
        showdown_picture(table, showdown, words),
        lines(focus.note, words("you-are-out") if view.seat in view.out else "", *told),
        [*row, _rules(table, words)],
    ]


def _ending(table: TableView, focus: Focus, words: Words, standing: Standing | None) -> Screen:
    last = table.game.rounds[-1]
    row = [_again(table, words), Button(words("button-review"), action("review", table.id))]
    if table.kind == "solo":
        row.append(_new_game(table, words))
    if number := table.terms.tournament:
        verbs = ["im-back"] * table.seats[table.seat].away + ["standings", "watch"]
        row[:1] = [tournament_button(number, verb, words) for verb in verbs]
    if standing and standing.can_share:
        row.insert(0, Button(words("button-share"), action("share", table.id), "success"))
    if standing and standing.here:
        day = "today" if standing.next_reset else "yesterday"
        row.append(Button(words("button-board"), action("boards", day)))
    return [
        story.showdown_story(table, last, words),
        showdown_picture(table, last, words),
        story.winners(table, words),
        standings_picture(table, words),
        lines(
            words("you-went-out") if table.seat in table.game.out else "",
            _after_stage(table, words),
            result_text(table, standing, words) if standing else "",
            _heading(table, words) if table.kind == "practice" else "",
            small(words("accuracy-in-review"))
            if focus.accuracy is None
            else words("accuracy-line", score=focus.accuracy),
            focus.note,
        ),
        [play_daily(words)] if standing and not standing.next_reset else [],
        row,
    ]


def _after_stage(table: TableView, words: Words) -> str:
    if table.kind != "stage":
        return ""
    if table.seats[table.seat].away:
        return words("sitting-out")
    return words("stage-points", points=words.number(points_for(table.places)[table.seat]))


def _heading(table: TableView, words: Words) -> str:
    told = []
    if table.terms.day:
        told.append(words(f"heading-{table.kind}", number=str(day_number(table.terms.day))))
    elif table.kind == "solo":
        told.append(words("heading-solo", level=table.terms.level))
    elif table.kind == "stage":
        told.append(
            words("heading-stage", stage=table.terms.stage, number=table.terms.table_number + 1)
        )
    elif table.kind == "final":
        told.append(words("picture-final"))
    if table.last_round:
        told.append(words("last-round"))
    if table.terms.rules != DEFAULT_RULES:
        told.append(brief(table.terms.rules, table.size, words))
    if table.seats[table.seat].since or not (table.ranked or table.terms.day):
        told.append(words("uncounted"))
    elif table.hinted:
        told.append(words("hinted"))
    elif table.seat in table.deserted:
        told.append(words("deserted"))
    return small(" · ".join(told)) if told else ""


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
        text = words("prompt-draw", card=view.pile[-1])
    elif focus.cutting:
        text = words("prompt-face-down")
    elif chinchon_move(view):
        text = words("prompt-chinchon", card=view.drawn)
    else:
        may_cut = view.moves[-1].kind == "cut"
        text = words("prompt-cut" if may_cut else "prompt-discard", card=view.drawn)
    return story.with_deadline(text, table, words)


def _last_row(table: TableView, view: View, focus: Focus, words: Words) -> Row:
    if focus.asking:
        return confirm_row(table, focus.asking, words)
    if focus.hinting:
        sure = Button(
            words("button-hint-sure"), action("hint-sure", table.id, table.step), "danger"
        )
        return [sure, Button(words("button-back"), action("hand", table.id))]
    row = [_rules(table, words), Button(words("button-discards"), action("discards", table.id))]
    if not words.picker and table.kind == "solo":
        row.append(Button(words("button-leave"), action("leave", table.id)))
    if table.kind == "solo":
        row.append(_new_game(table, words))
        # Last, out of reach of a doubled tap on the row that this one replaces.
        row.append(Button(words("button-hint"), action("hint", table.id, table.step)))
    if table.seats[view.seat].away:
        row.append(_back(table, words))
    return row


def _rules(table: Visible, words: Words) -> Button:
    return Button(words("button-rules"), action("rules", table.id))


def _back(table: TableView, words: Words) -> Button:
    return Button(words("button-im-back"), action("back", table.id), "success")


def _new_game(table: TableView, words: Words) -> Button:
    return Button(words("button-new-game"), action("new", table.id, table.terms.level))


def _again(table: Visible, words: Words) -> Button:
    label = words("button-practice" if table.terms.day else "button-again")
    return Button(label, action("again", table.id), "primary")
