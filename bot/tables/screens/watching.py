"""An onlooker's private view of a game."""

from bot.tables.buttons import AGAIN, LEAVE, RULES
from bot.tables.screens import story
from bot.tables.screens.pictures import standings_picture, table_picture
from bot.tables.screens.table import showdown
from bot.tables.view import TableView
from bot.transport.parts import Screen, lines, naming, small
from bot.words.catalogue import Words


@naming
def watching(table: TableView, user: int, note: str, words: Words) -> Screen:
    coming = table.has_place_for(user)
    too_late: Screen = [words("ended-before-your-deal"), [AGAIN(words, table.id)]] if coming else []
    if table.status == "closed":
        return [words(f"closed-{table.closing}"), *too_late]
    # A public table's showdowns are in its channel.
    lately = not table.public and (table.ended or len(table.game.turns) <= table.size)
    above = showdown(table, -1, words) if lately and table.game.rounds else []
    if table.ended:
        standings = standings_picture(table, words) if table.public else small(words("watch-next"))
        return [*above, story.winners(table, words), standings, *too_late]
    row = [RULES(words, table.id)]
    return [
        *above,
        table_picture(table, words),
        lines(story.latest_turns(table, words), story.waiting_for(table, words)),
        lines(note, words("seated-next-deal" if coming else "you-watch")),
        row + [LEAVE(words, table.id)] * coming,
    ]
