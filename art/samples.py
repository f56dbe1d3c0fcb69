"""Scenes from seeded games, for the gallery, the benchmark and the tests."""

from collections.abc import Callable, Iterator
from itertools import count

from engine import Card, Game, Rules, arrange, computer
from engine.cards import mask_of
from engine.round import Round
from engine.rules import DEFAULT_RULES
from engine.scoring import Ending, Showdown, score
from engine.view import ONLOOKER, View
from render.scenes import (
    PanelScene,
    Player,
    PodiumPlace,
    PodiumScene,
    ShowdownScene,
    StandingsScene,
    TableProgress,
    TableScene,
    TableWords,
    TournamentRow,
    TournamentScene,
)

Players = tuple[Player, ...]

FRIENDS = (
    Player("Lucía", "Player 1"),
    Player("Mateo", "Player 2"),
    Player("Abuela Inés", "Player 3"),
    Player("Paco", "Player 4", computer=True),
    Player("Valentina", "Player 5"),
    Player("Iñaki", "Player 6"),
    Player("Tío Joaquín", "Player 7"),
    Player("Lola", "Player 8", computer=True),
)
CLUB = (
    *(friend for friend in FRIENDS if not friend.computer),
    *(Player(name, "Player") for name in ("Zawadi", "Carmen", "Baraka", "Nicolás")),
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
    return score(ended, how, (24, 41, 12, 68, 7, 55, 83, 30)[: len(hands)], rules)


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


def tournament(rows: int, tables: int, players: Players = CLUB) -> TournamentScene:
    """The third stage, with its tables at every point from the first deal to the end."""
    points = "6", "5.5", "5", "5", "4.5", "4", "4", "4", "3.5", "3"
    per_round = "3.2", "5.8", "4.5", "7.3", "6.0", "6.7", "8.2", "8.2", "9.5", "11.3"
    opponents = "17", "19.5", "16", "18", "15.5", "20", "18.5", "14", "17", "16.5"
    done = 2, 3, 1, 2, 0, 1, 3
    return TournamentScene(
        "Tournament",
        "Stage 3 of 3",
        ("Points", "Stages", "Pts/round", "Opponents"),
        tuple(
            TournamentRow(
                n + 1, player, points[n], ("2" if n < 9 else "1", per_round[n], opponents[n])
            )
            for n, player in enumerate(players[:rows])
        ),
        tuple(TableProgress(str(n + 1), done[n % 7], 3, done[n % 7] == 3) for n in range(tables)),
    )


def podium(places: int, players: Players = CLUB) -> PodiumScene:
    details = "Points: 8.5", "Points: 7", "Points: 6.5"
    return PodiumScene(
        "Tournament",
        "24 players",
        "Champion",
        tuple(map(PodiumPlace, players[:places], details)),
    )
