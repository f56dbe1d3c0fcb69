"""A step of a replay."""

from bot.games.frames import Frame
from bot.live.buttons import Number, Picker, Verb
from bot.tables.buttons import TRY, TableId
from bot.tables.screens import alt_texts, story
from bot.tables.screens.alt_texts import hand_in_words
from bot.tables.screens.pictures import showdown_picture
from bot.tables.screens.players import named, players
from bot.tables.view import TableView
from bot.transport.parts import Menu, Option, Picture, Row, Screen, lines, naming, small
from bot.words.catalogue import Words
from engine import arrange
from render.scenes import HandScene, OpenScene

STEP = Verb[TableId, Number, Number]("replay-at", "next-page", "primary")
ROUND = Picker[TableId, Number]("replay-round")
SLIP = Verb[TableId, Number, Number]("replay-slip", "next-slip")
_MENU = 25


@naming
def replay(table: TableView, frame: Frame, slip: int | None, words: Words) -> Screen:
    """`slip` is the step of one that was jumped to, or -1 if there is none to jump to."""
    then, last = table.as_at(frame.round, frame.turn - 1), dict(frame.rounds)[frame.round]
    where = words("replay-where", number=frame.round, turn=frame.turn, count=last)
    notes = words("replay-secret") * frame.secret, words("replay-changed") * (not frame.replays)
    slips = [SLIP(words, table.id, frame.round, frame.turn)] * (
        table.status == "over" and frame.replays
    )
    found = "" if slip is None else words("replay-no-slip" if slip < 0 else "replay-slip")
    return [
        small(where) if frame.replays else "",
        _picture(table, then, frame, words),
        lines(_story(table, then, frame, words), found, *map(small, notes)),
        _turning(table.id, frame, words),
        [*slips, TRY(words, table.id, slip, "")] if slip is not None and slip >= 0 else slips,
        _rounds(table.id, frame, words),
    ]


def _turning(number: int, frame: Frame, words: Words) -> Row:
    at = next(n for n, (each, _) in enumerate(frame.rounds) if each == frame.round)
    before = (frame.round, frame.turn - 1) if frame.turn or not at else frame.rounds[at - 1]
    ends = frame.at_the_showdown and at + 1 == len(frame.rounds)
    onward = ends or not frame.at_the_showdown
    after = (frame.round, frame.turn + 1) if onward else (frame.rounds[at + 1][0], 0)
    back = STEP(words, number, *before, label="previous", style="secondary")
    return [
        back._replace(enabled=before[1] >= 0),
        STEP(words, number, *after)._replace(enabled=not ends),
    ]


def _rounds(number: int, frame: Frame, words: Words) -> Menu:
    near = sorted(sorted(dict(frame.rounds), key=lambda each: abs(each - frame.round))[:_MENU])
    options = (Option(words("picture-title-cut", number=n), str(n), n == frame.round) for n in near)
    return Menu(ROUND.id(number), words("picture-round"), tuple(options))


def _story(table: TableView, then: TableView, frame: Frame, words: Words) -> str:
    if frame.at_the_showdown:
        showdown = table.game.rounds[frame.round - 1]
        name = named(then, showdown.closer or 0, words)
        ended = words(f"replay-{showdown.ending}", name=name)
        over = table.status == "over" and showdown is table.game.rounds[-1]
        return lines(ended, story.winners(table, words) if over else "")
    if not ((turn := frame.last) and turn.threw):
        return words("replay-dealt")
    how = "took" if turn.took else "drew" if frame.drawn else "drew-hidden"
    drawn, name = frame.drawn or turn.offered, named(then, turn.seat, words)
    return words(f"replay-{how}", name=name, card=drawn, threw=turn.threw)


def _picture(table: TableView, then: TableView, frame: Frame, words: Words) -> Picture:
    if frame.at_the_showdown and not frame.secret:
        return showdown_picture(table, table.game.rounds[frame.round - 1], words)
    title, rules, pile = (
        words("picture-title-cut", number=frame.round),
        table.rules,
        words("picture-pile"),
    )
    loose = tuple(
        words("picture-loose", points=arrange(hand, rules).points) for hand in frame.hands
    )
    top = words("alt-pile", card=frame.pile) if frame.pile else ""
    if frame.secret:
        hand = frame.hands[frame.seat]
        own = HandScene(hand, rules, title, loose[frame.seat], pile=frame.pile, pile_word=pile)
        return Picture(
            own, f"{title}. {words('alt-hand')} {hand_in_words(hand, rules, words)} {top}"
        )
    cast, mover = players(then, words), frame.last.seat if frame.last else None
    scene = OpenScene(
        frame.hands, frame.scores, rules, cast, title, frame.pile, pile, loose, mover, frame.drawn
    )
    return Picture(
        scene,
        alt_texts.open_hands(f"{title}. {top}", frame.hands, frame.scores, rules, cast, words),
    )
