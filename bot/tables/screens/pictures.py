"""The pictures of a game, each with alt text that names all that it shows."""

from bot.tables.screens import alt_texts
from bot.tables.screens.players import players
from bot.tables.view import TableView
from bot.transport.parts import Picture
from bot.words.catalogue import Words
from engine import arrange
from engine.scoring import Showdown
from engine.view import View
from render.scenes import PanelScene, ShowdownScene, StandingsScene, TableScene, TableWords


def panel_picture(table: TableView, view: View, words: Words) -> Picture:
    best, cast = arrange(view.hand, view.rules), players(table, words)
    scene = PanelScene(
        view,
        cast,
        _table_words(view, words),
        words("picture-your-turn" if view.moves else "picture-waiting"),
        words("picture-loose", points=best.points),
        words("picture-new"),
    )
    return Picture(scene, alt_texts.situation(view, cast, words))


def table_picture(table: TableView, words: Words) -> Picture:
    view, cast = table.game, players(table, words)
    scene = TableScene(view, cast, _table_words(view, words))
    return Picture(scene, alt_texts.situation(view, cast, words))


def showdown_picture(table: TableView, showdown: Showdown, words: Words) -> Picture:
    cast = players(table.as_at(showdown.number, sum(showdown.turns_taken) - 1), words)
    title = words(f"picture-title-{showdown.ending}", number=showdown.number)
    labels = map(words, ("picture-cut", "picture-laid-off", "picture-total", "picture-out"))
    scene = ShowdownScene(showdown, table.rules, cast, title, *labels)
    return Picture(scene, alt_texts.showdown(title, showdown, table.game, cast, words))


def standings_picture(table: TableView, words: Words) -> Picture:
    game, cast, title = table.game, players(table, words), words("picture-standings")
    places = table.places
    labels = map(words, ("picture-round", "picture-title-chinchon"))
    scene = StandingsScene(game.rounds, game.scores, places, game.rules, cast, title, *labels)
    return Picture(scene, alt_texts.standings(title, game, places, cast, words))


def _table_words(view: View, words: Words) -> TableWords:
    key = "picture-round-of" if view.rules.rounds else "picture-title-cut"
    title = words(key, number=view.round_number, count=view.rules.rounds or 0)
    labels = ("picture-stock", "picture-pile", "picture-took", "picture-away", "picture-out")
    return TableWords(title, *map(words, labels))
