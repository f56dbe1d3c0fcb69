"""Scenes from seeded games, for the gallery, the benchmark and the tests. The bot uses none."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count

from engine import Card, Game, Rules, arrange, computer
from engine.cards import mask_of
from engine.round import Round, Turn
from engine.rules import DEFAULT_RULES
from engine.scoring import Ending, Showdown, score
from engine.view import ONLOOKER, View
from render.scenes import (
    BoardRow,
    BoardScene,
    HandScene,
    PanelScene,
    Player,
    Scene,
    ShowdownScene,
    StandingsScene,
    TableScene,
    TableWords,
)

Players = tuple[Player, ...]

FRIENDS = (
    Player("Lucía", "Player 1"),
    Player("Mateo", "Player 2"),
    Player("Abuela Inés", "Player 3"),
    Player("Paco", "Player 4", computer=True),
)
AWKWARD = (
    Player("W" * 32, "Player 1"),
    Player("山田太郎", "Player 2", away=True),
    Player("🔥𝓐𝓷𝓪 Nguyễn🔥", "Player 3"),
    Player("Александра Константиновна", "Player 4", computer=True),
)
LONG_WORDS = TableWords(
    "Mzunguko wa 12", "Mazo de robo", "Descartes", "Alichukua", "Ausente", "Eliminado"
)
JOKERS = Rules(pack=48, wilds="jokers")
CONGA = Rules(conga=True, limit=50)


def cards(text: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, text.split()))


def positions(seed: int, rules: Rules = DEFAULT_RULES, seats: int = 4) -> Iterator[Game]:
    """Every state of one game among computers."""
    game, player = Game.new(seats, seed, rules), computer("normal")
    yield game
    while not game.over:
        game = game.play(player.choose(game.view(game.turn)))
        yield game


def first(wanted: Callable[[Game], object], rules: Rules = DEFAULT_RULES, seats: int = 4) -> Game:
    return next(game for seed in count() for game in positions(seed, rules, seats) if wanted(game))


def words(view: View) -> TableWords:
    return TableWords(f"Round {view.round_number}", "Stock", "Pile", "Took", "Away", "Out")


def panel(view: View, players: Players = FRIENDS) -> PanelScene:
    status = "Your turn" if view.moves else "Waiting"
    loose = f"Loose: {arrange(view.hand, view.rules).points}"
    return PanelScene(view, players[: len(view.scores)], words(view), status, loose, "New")


def table(game: Game, players: Players = FRIENDS) -> TableScene:
    view = game.view(ONLOOKER)
    return TableScene(view, players[: len(view.scores)], words(view))


def holding(view: View, hand: str, drawn: str = "") -> View:
    held = cards(hand)
    return view._replace(hand=held, held=mask_of(held), drawn=Card.parse(drawn) if drawn else None)


def showdown(
    ended: Showdown, rules: Rules = DEFAULT_RULES, players: Players = FRIENDS
) -> ShowdownScene:
    title = {"cut": "Round {}", "blocked": "Round {}: blocked", "chinchon": "¡Chinchón!"}[
        ended.ending
    ]
    players = players[: len(ended.hands)]
    return ShowdownScene(
        ended, rules, players, title.format(ended.number), "Cut", "Laid off", "Total", "Out"
    )


def ending(how: Ending, *hands: str, rules: Rules = DEFAULT_RULES, closer: int = 0) -> Showdown:
    """The showdown of these hands, in the third round of a game."""
    ended = Round(3, 0, closer, tuple(mask_of(cards(hand)) for hand in hands))
    return score(ended, how, (24, 41, -7, 68)[: len(hands)], rules)


def standings(game: Game, players: Players = FRIENDS) -> StandingsScene:
    players = players[: len(game.scores)]
    return StandingsScene(
        game.rounds,
        game.scores,
        game.places,
        game.rules,
        players,
        "Final standings",
        "Round",
        "Chinchón!",
    )


def gallery() -> dict[str, Scene]:
    """Each picture at its best, and at its most awkward."""
    return {**_tables(), **_showdowns(), **_standings(), **_boards(), **_examples()}


def _tables() -> dict[str, Scene]:
    def lively(game: Game) -> bool:
        view = game.view(0)
        melds, known = arrange(view.hand).melds, view.known(1) and view.known(3)
        figures = sum(card.rank > 9 for card in view.hand)
        return bool(
            view.drawn and len(game.rounds) > 2 and len(melds) == 2 and known and figures > 2
        )

    game = first(lively)
    wild = holding(Game.new(3, 1, JOKERS).view(0), "10c j1 12c 4o 4e j2 1b 9e", "j1")
    taken = cards("1o 2o 3o 10c 11c 12c 12e 12b 4b 5b 6b 7b")
    turns = tuple(Turn(1 + (n > 7), card, True, Card.parse("7o")) for n, card in enumerate(taken))
    crowded = game.view(0)._replace(turns=turns, scores=(-20, 99, 112, 0), turn=1, moves=())
    choosing = first(lambda game: game.choosing and game.out, CONGA)
    return {
        "panel": panel(game.view(0)),
        "panel-waiting": panel(Game.new(4, 5).view(2)),
        "panel-wilds": panel(wild),
        "panel-two": panel(first(lambda game: len(game.history) == 13, seats=2).view(0)),
        "panel-awkward": replace(
            panel(crowded, AWKWARD),
            words=LONG_WORDS,
            status="Esperando a los demás",
            loose="Puntos sueltos: 100",
            new="Recién robada",
        ),
        "panel-conga": panel(choosing.view(choosing.turn)),
        "table": table(game),
        "table-conga": replace(table(choosing, AWKWARD), words=LONG_WORDS),
    }


def _showdowns() -> dict[str, Scene]:
    hands = (
        "4c 5c 6c 2o 2e 2b 1e",
        "7c 10c 12o 1b 3b 5e 6o",
        "11o 11e 11b 2c 4b 7e 12e",
        "3c 5b 6b 7b 1o 3o 10e",
    )
    chained = (
        "4c j1 6c 4e 5e 6e 1b",
        "7c 8c 9c 3e 2e 12o 12b",
        "10c 11c 7e j2 9e 1o 5o",
        "3c 2c 1c 10e 11e 12e 12c",
    )
    run = (
        "4o 5o 6o 7o 10o 11o 12o",
        "1c 2c 3c 5e 5b 10b 12e",
        "7c 7e 7b 1e 2b 4c 11c",
        "1o 2e 3b 4b 6c 6e 10c",
    )
    out = first(
        lambda game: game.rounds and not all(h.played for h in game.rounds[-1].hands), CONGA
    )
    return {
        "showdown": showdown(ending("cut", *hands)),
        "showdown-awkward": replace(
            showdown(ending("cut", *chained, rules=JOKERS), JOKERS, AWKWARD),
            cut="Amekata mchezo",
            laid_off="Acomodadas",
            total="Jumla kuu",
        ),
        "showdown-blocked": showdown(ending("blocked", *hands[2:])),
        "showdown-conga": showdown(out.rounds[-1], CONGA),
        "chinchon": showdown(ending("chinchon", *run)),
    }


def _standings() -> dict[str, Scene]:
    game = first(lambda game: game.over and len(game.rounds) == 7)
    long = first(lambda game: game.over and len(game.rounds) > 12, Rules(conga=True))
    lucky = first(lambda game: game.over and game.rounds[-1].ending == "chinchon", seats=2)
    return {
        "standings": standings(game),
        "standings-conga": standings(long, AWKWARD),
        "standings-chinchon": standings(lucky),
        "standings-tie": replace(standings(game), places=(1, 1, 3, 4)),
    }


def _boards() -> dict[str, Scene]:
    names = "Abuela Inés", "Mateo", "Valentina", "Iñaki", "Zawadi", "Joaquín", "Carmen", "Baraka"
    rows = tuple(
        BoardRow(
            str(n),
            Player(name, "Player"),
            (str(wins), str(games), f"{wins / games:.0%}", str(wins // 9)),
        )
        for n, name in enumerate(names, 1)
        for wins, games in [(44 - 4 * n, 90 - 5 * n + n % 3 * 7)]
    )
    own = BoardRow("14", FRIENDS[0], ("5", "21", "24%", "1"), own=True)
    board = BoardScene(
        "Most wins", "This month", ("Wins", "Games", "Rate", "Chinchones"), rows, own
    )
    awkward = tuple(
        BoardRow(str(19_991 + n), AWKWARD[n % 4], ("1234", "12345", "100%", "12"), own=n == 2)
        for n in range(10)
    )
    columns = "Victorias", "Partidas jugadas", "Porcentaje", "Chinchones"
    return {
        "board": board,
        "board-awkward": replace(board, columns=columns, rows=awkward, own=None),
        "board-empty": replace(
            board,
            rows=(),
            own=None,
            empty="Nobody has finished a game here yet. Be the first, with /play or /solo.",
        ),
    }


def _examples() -> dict[str, Scene]:
    hand = cards("4c 5c 6c 12o 12e 12b 2e")
    tags = (Card.parse("11b"), "Better"), (Card.parse("7e"), "Yours")
    return {
        "example": HandScene(
            hand, DEFAULT_RULES, "A hand that may cut", "Loose: 2", ("Run", "Set")
        ),
        "example-discard": HandScene(
            cards("1o 2o 3o 6e 7e 11b 5c 5b"),
            DEFAULT_RULES,
            "Round 2, turn 4",
            "Loose: 34",
            tags=tags,
        ),
        "example-draw": HandScene(
            cards("1o 2o 3o 6e 7e 11b 5c"),
            DEFAULT_RULES,
            "Round 2, turn 5",
            "Loose: 29",
            tags=((Card.parse("5e"), "Better"),),
            pile=Card.parse("5e"),
            pile_word="Pile",
        ),
    }
