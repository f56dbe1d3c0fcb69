"""An onlooker's private view of a game."""

from bot.screens import story
from bot.screens.ids import action
from bot.screens.parts import Button, Screen, lines
from bot.screens.pictures import standings_picture, table_picture
from bot.screens.table import showdowns
from bot.tables.view import TableView
from bot.words.catalogue import Words


def watching(table: TableView, user: int, note: str, words: Words) -> Screen:
    if table.status == "closed":
        return [words(f"closed-{table.closing}")]
    # A public table's showdowns are in its channel.
    lately = not table.public and (table.ended or len(table.game.turns) <= table.size)
    above = showdowns(table, slice(-1, None), words) * lately
    if table.ended:
        return [*above, story.winners(table, words), standings_picture(table, words)]
    coming = table.has_place_for(user)
    row = [Button(words("button-rules"), action("rules", table.id))]
    return [
        *above,
        table_picture(table, words),
        lines(story.latest_turns(table, words), story.waiting_for(table, words)),
        lines(note, words("seated-next-deal" if coming else "you-watch")),
        row + [Button(words("button-leave"), action("leave", table.id))] * coming,
    ]
