"""The pictures of a game, each with alt text that names all that it shows."""

from collections.abc import Iterable, Sequence

from bot.screens.parts import Picture
from bot.screens.players import players
from bot.tables.view import TableView
from bot.words.catalogue import Words
from engine import Card, Rules, arrange
from engine.melds import Meld, stand_in
from engine.scoring import Showdown
from engine.view import View
from render.scenes import (
    PanelScene,
    Player,
    ShowdownScene,
    StandingsScene,
    TableScene,
    TableWords,
)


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
    alt = [words("alt-hand"), hand_in_words(view.hand, view.rules, words)] if view.hand else []
    if view.drawn:
        alt.append(words("alt-drawn", card=view.drawn))
    return Picture(scene, " ".join([*alt, *_situation(view, cast, words)]))


def table_picture(table: TableView, words: Words) -> Picture:
    view, cast = table.game, players(table, words)
    scene = TableScene(view, cast, _table_words(view, words))
    return Picture(scene, " ".join(_situation(view, cast, words)))


def showdown_picture(table: TableView, showdown: Showdown, words: Words) -> Picture:
    cast = players(table, words)
    title = words(f"picture-title-{showdown.ending}", number=showdown.number)
    scene = ShowdownScene(
        showdown,
        table.rules,
        cast,
        title,
        words("picture-cut"),
        words("picture-laid-off"),
        words("picture-total"),
        words("picture-out"),
    )
    alt = [title if title.endswith("!") else f"{title}."]
    for seat, (player, hand) in enumerate(zip(cast, showdown.hands, strict=True)):
        if hand.played:
            key = "alt-closer" if seat == showdown.closer else "alt-scored"
            alt.append(
                words(key, name=player.name, points=hand.points, total=showdown.totals[seat])
            )
            alt += _melds(hand.melds, table.rules, words)
            alt += [words("alt-laid-off", cards=words.cards(hand.laid_off))] * bool(hand.laid_off)
            alt += [words("alt-left-loose", cards=words.cards(hand.loose))] * bool(hand.loose)
    return Picture(scene, " ".join(alt))


def standings_picture(table: TableView, words: Words) -> Picture:
    game, cast, title = table.game, players(table, words), words("picture-standings")
    places = table.places
    scene = StandingsScene(
        game.rounds,
        game.scores,
        places,
        game.rules,
        cast,
        title,
        words("picture-round"),
        words("picture-title-chinchon"),
    )
    rows = (
        words(
            "alt-standing",
            place=places[seat],
            name=cast[seat].name,
            total=game.scores[seat],
            totals=", ".join(str(s.totals[seat]) for s in game.rounds if s.hands[seat].played),
        )
        for seat in sorted(range(len(cast)), key=places.__getitem__)
    )
    return Picture(scene, " ".join([f"{title}.", *rows]))


def hand_in_words(cards: Sequence[Card], rules: Rules, words: Words) -> str:
    best = arrange(cards, rules)
    loose = (
        words("alt-loose", cards=words.cards(best.loose), points=best.points)
        if best.loose
        else words("alt-none-loose")
    )
    return " ".join([*_melds(best.melds, rules, words), loose])


def _melds(melds: Iterable[Meld], rules: Rules, words: Words) -> list[str]:
    told = []
    for meld in melds:
        wild, names = stand_in(meld, rules), [words.card(card) for card in meld]
        if wild:
            meant = words("card", rank=wild.rank, suit=wild.suit) if wild.suit else str(wild.rank)
            names[meld.index(wild.wild)] = words("alt-wild", card=wild.wild, meant=meant)
        told.append(words("alt-meld", cards=", ".join(names)))
    return told


def _situation(view: View, cast: Sequence[Player], words: Words) -> list[str]:
    told = [
        words("alt-round", number=view.round_number, name=cast[view.turn].name),
        words("alt-pile", card=view.pile[-1]) if view.pile else words("alt-no-pile"),
        words("alt-stock", count=view.stock_size),
    ]
    for seat, player in enumerate(cast):
        key = "alt-out" if seat in view.out else "alt-away" if player.away else "alt-total"
        told.append(words(key, name=player.name, total=view.scores[seat]))
        if seat != view.seat and (known := view.known(seat)):
            told.append(words("alt-took", cards=words.cards(known)))
    return told


def _table_words(view: View, words: Words) -> TableWords:
    return TableWords(
        words("picture-title-cut", number=view.round_number),
        words("picture-stock"),
        words("picture-pile"),
        words("picture-took"),
        words("picture-away"),
        words("picture-out"),
    )
