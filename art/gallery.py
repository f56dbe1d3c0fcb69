"""Every picture, full size and at a phone's width: python -m art.gallery

Writes `gallery/`, and refreshes the README's screens in `docs/images/` and the podium's figures in
`render/art/figures/`.
"""

from dataclasses import replace
from io import BytesIO
from pathlib import Path

from PIL import Image

import render
from art import build
from art.samples import (
    CONGA,
    FRIENDS,
    JOKERS,
    Players,
    cards,
    ending,
    first,
    holding,
    panel,
    podium,
    showdown,
    standings,
    table,
    tournament,
)
from engine import Card, Game, Rules
from engine.round import Turn
from engine.rules import DEFAULT_RULES, PRESETS
from engine.view import ONLOOKER
from render.pictures.podium import FIGURES
from render.scenes import (
    BoardRow,
    BoardScene,
    CardRow,
    HandScene,
    OpenScene,
    Player,
    PodiumPlace,
    Scene,
    ShowdownScene,
    TableProgress,
    TableWords,
)

ROOT = Path(__file__).resolve().parent.parent
PHONE = 360
README_SCREENS = (
    "panel",
    "table",
    "showdown",
    "chinchon",
    "standings",
    "board",
    "panel-8",
    "showdown-8",
    "tournament",
    "podium",
)
AWKWARD = (
    Player("W" * 32, "Player 1"),
    Player("山田太郎", "Player 2", away=True),
    Player("🔥𝓐𝓷𝓪 Nguyễn🔥", "Player 3"),
    Player("Александра Константиновна", "Player 4", computer=True),
    Player("Ana María (ana_maria_1990)", "Player 5"),
    Player("Ana María (ana_maria_1991)", "Player 6", away=True),
    Player("\N{HANGUL FILLER}", "el_fantasma"),
    Player("Maximiliano Fernández de Córdoba", "Player 8"),
)
SPAIN, ARGENTINA, THREE_ROUNDS = PRESETS["spain"], PRESETS["argentina"], PRESETS["three"]
LONG_WORDS = TableWords(
    "Mzunguko wa 12", "Mazo de robo", "Descartes", "Alichukua", "Ausente", "Eliminado"
)


def gallery() -> dict[str, Scene]:
    """Each picture at its best, and at its most awkward."""
    parts = _tables, _showdowns, _standings, _large_tables, _large_showdowns, _large_standings
    others = _boards, _examples, _tournaments, _podiums
    return {name: scene for part in (*parts, *others) for name, scene in part().items()}


def _tables() -> dict[str, Scene]:
    game = first(lambda game: len(game.rounds) == 3 and game.view(0).drawn)
    took = (1, "7b"), (3, "5o"), (3, "5e")
    turns = tuple(Turn(seat, Card.parse(card), True, Card.parse("6e")) for seat, card in took)
    lively = holding(game.view(0), "3c 4c 5c 12o 12e 12b 1o 11e", "12b")._replace(
        turns=turns, pile=cards("6e 4e 2b 6b 7e 10o 1c 10c"), stock_size=5
    )
    wild = holding(Game.new(3, 1, JOKERS).view(0), "10c j1 12c 4o 4e j2 1b 9e", "j1")
    taken = cards("1o 2o 3o 10c 11c 12c 12e 12b 4b 5b 6b 7b")
    turns = tuple(Turn(1 + (n > 7), card, True, Card.parse("7o")) for n, card in enumerate(taken))
    crowded = game.view(0)._replace(turns=turns, scores=(-20, 99, 112, 0), turn=1, moves=())
    choosing = first(lambda game: game.choosing and game.out, CONGA)
    return {
        "panel": panel(lively),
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
        "table": replace(table(game), view=lively._replace(seat=ONLOOKER, hand=(), held=0)),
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
    crowded = (
        "4c 5c 6c 4e 5e 6e 7e",
        "2c 3c 7c 10c 2b 12o 12b",
        "11c 12c 3e 2e 1c 5o 7b",
        "1e 10e 11e 1o 3o 6b 4b",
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
        "showdown-crowded": showdown(ending("cut", *crowded)),
        "showdown-blocked": showdown(ending("blocked", *hands[2:])),
        "showdown-conga": showdown(out.rounds[-1], CONGA),
        "chinchon": showdown(ending("chinchon", *run)),
    }


def _standings() -> dict[str, Scene]:
    game = first(lambda game: game.over and len(game.rounds) == 7)
    long = first(lambda game: game.over and len(game.rounds) > 12, Rules(conga=True))
    forty = tuple(
        game.rounds[0]._replace(totals=tuple(total * n // 40 for total in game.scores))
        for n in range(1, 41)
    )
    lucky = first(lambda game: game.over and game.rounds[-1].ending == "chinchon", seats=2)
    return {
        "standings": standings(game),
        "standings-conga": standings(long, AWKWARD),
        "standings-chinchon": standings(lucky),
        "standings-tie": standings(first(lambda game: len(game.winners) > 1)),
        "standings-long": replace(standings(game), rounds=forty),
        "standings-short": replace(standings(lucky), rounds=lucky.rounds[-1:]),
    }


def _large_tables() -> dict[str, Scene]:
    def midway(seats: int, rules: Rules = DEFAULT_RULES) -> Game:
        return first(
            lambda game: (
                len(game.rounds) == 2 and game.view(0).drawn and len(game.round.turns) > 12
            ),
            rules,
            seats,
        )

    games = {seats: midway(seats) for seats in range(5, 9)}
    twins = holding(games[8].view(0), "5o 5o 5c 4e 5e 6e 12b 12b", "12b")
    thinned = first(lambda game: len(game.out) == 2 and game.round.drawn, SPAIN, 8)
    taken = cards("1o 1o 3o 10c 11c 12c 12e 12e 4b 4b 6b 7b 2c 2c 2e")
    turns = tuple(Turn(1 + n // 7, card, True, Card.parse("7o")) for n, card in enumerate(taken))
    scores = -20, 149, 112, 0, 164, 88, 120, 7
    crowded = twins._replace(turns=turns, scores=scores, out=(4,), rules=Rules(limit=150, packs=2))
    aces = holding(midway(5, SPAIN).view(0), "1o 2o 3o 1o 7c 7e 11b 11b", "1o")
    short, duel = midway(8, THREE_ROUNDS), midway(2, THREE_ROUNDS)
    return {
        **{f"panel-{seats}": panel(game.view(0)) for seats, game in games.items()},
        **{f"table-{seats}": table(game) for seats, game in games.items()},
        "panel-8": panel(twins),
        "panel-8-awkward": replace(panel(crowded._replace(turn=5), AWKWARD), words=LONG_WORDS),
        "panel-8-out": panel(thinned.view(thinned.out[0])),
        "panel-8-rounds": panel(short.view(3)),
        "panel-5-aces": panel(aces, AWKWARD[3:]),
        "panel-2-rounds": panel(duel.view(0), AWKWARD[4:]),
        "table-8-awkward": replace(table(thinned, AWKWARD), words=LONG_WORDS),
        "table-8-rounds": table(short),
        "table-2-rounds": table(duel),
        "table-5-concluded": table(games[5].conclude()),
    }


def _large_showdowns() -> dict[str, Scene]:
    hands = (
        "4c 5c 6c 4c 5c 6c 2e",
        "7c 7c 10c 1o 2b 11e 12b",
        "5o 5o 5b 1e 3b 10o 12e",
        "3c 10b 11b 12b 5e 2o 2o",
        "1b 2b 3b 7o 7e 7b 11o",
        "4b 7b 5e 6o 6e 12o 12o",
        "11c 1c 3o 3e 4o 10e 10e",
        "2c 4e 4e 6b 11e 1o 12c",
    )
    long = (
        "2c 2e 2b 2c 1e 1b 3c",
        "4o 5o 6o 4b 5b 6b 12e",
        "7o 8o 7b 8b 1o 3o 11c",
        "9o 10o 9b 10b j1 12c 12c",
        "11o 12o 11b 12b 3b 5e 8c",
    )
    aces = (
        "1o 2o 3o 1o 5o 6o 4b",
        "7o 10o 12c 12e 12b 3e 5b",
        "11o 12o 12c 6e 6e 1b 2c",
    )
    on_all, wild_aces = Rules(packs=2, lay_off_on_all=True), replace(SPAIN, packs=2)
    summed, short = replace(ARGENTINA, packs=2), replace(THREE_ROUNDS, packs=2)
    in_a_set = "1o 7c 7e 4e 5e 6e 2b", "1o 12c 12e 7b 7b 3e 5b"
    thinned = first(lambda game: len(game.out) > 2, SPAIN, 8)
    run = "4o 5o 6o 7o 10o 11o 12o"

    def cut(rules: Rules, *held: str, players: Players = FRIENDS) -> ShowdownScene:
        return showdown(ending("cut", *held, rules=rules), rules, players)

    return {
        "showdown-8": cut(on_all, *hands),
        "showdown-8-awkward": replace(
            cut(replace(on_all, conga=True, limit=101), *hands, players=AWKWARD),
            laid_off="Acomodadas",
            out="Eliminado",
        ),
        "showdown-8-out": showdown(thinned.rounds[-1], thinned.rules),
        "showdown-8-blocked": showdown(ending("blocked", *hands, rules=short), short),
        "showdown-5-long": cut(summed, *long),
        "showdown-5-rounds": cut(short, *hands[:5]),
        "showdown-3-aces": cut(wild_aces, *aces),
        "showdown-2-aces": cut(wild_aces, *in_a_set, players=AWKWARD[4:]),
        "chinchon-8": showdown(ending("chinchon", run, *hands[1:], rules=on_all), on_all, AWKWARD),
        "chinchon-5": showdown(ending("chinchon", run, *hands[1:5], rules=short), short),
        "chinchon-2": showdown(ending("chinchon", run, hands[1], rules=short), short),
    }


def _large_standings() -> dict[str, Scene]:
    def ended(rules: Rules, seats: int) -> Game:
        return first(lambda game: game.over and game.rounds[-1].ending == "cut", rules, seats)

    early = first(lambda game: game.choosing and game.out, SPAIN, 5).conclude()
    return {
        "standings-8": standings(ended(DEFAULT_RULES, 8)),
        "standings-8-out": standings(ended(ARGENTINA, 8), AWKWARD),
        "standings-8-rounds": standings(ended(THREE_ROUNDS, 8), AWKWARD),
        "standings-8-unplayed": standings(Game.new(8, 1).conclude()),
        "standings-5": standings(ended(Rules(limit=150), 5)),
        "standings-5-concluded": standings(early),
        "standings-2-rounds": standings(ended(Rules(rounds=1), 2)),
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
        "example-lesson": HandScene(
            cards("7e 10e 11e 12e 1c 1e 6o 7o"),
            DEFAULT_RULES,
            "Round 2",
            "Loose: 15",
            tags=((Card.parse("1c"), "Better"), (Card.parse("7o"), "Yours")),
            rows=(
                CardRow("Better move, cards that help: 4", cards("5o 10o 7c 7b"), 0),
                CardRow("With the 5 of coins", cards("5o 6o 7o 10e 11e 12e 1e"), 0, is_hand=True),
                CardRow("Your move, cards that help: 1", cards("1b"), 1),
                CardRow("Thrown or taken", cards("1o")),
            ),
        ),
        "replay-8": OpenScene(
            tuple(Game.new(8, 5, JOKERS).view(seat).hand for seat in range(8)),
            (12, 100, 0, -10, 57, 8, 31, 99),
            replace(JOKERS, packs=2),
            (*FRIENDS, *FRIENDS)[:8],
            "Round 3",
            Card.parse("12o"),
            "Pile",
            ("Loose: 23",) * 8,
            2,
            Game.new(8, 5, JOKERS).view(2).hand[0],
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


def _tournaments() -> dict[str, Scene]:
    full = tournament(10, 16, AWKWARD[:3] + AWKWARD[4:] + AWKWARD[:3])
    return {
        "tournament": tournament(10, 6),
        "tournament-awkward": replace(
            full,
            title="Mashindano ya Chinchón ya Ijumaa usiku katika klabu yetu",
            subtitle="Hatua ya 3 kati ya 7 · wachezaji 64 · mzunguko wa mwisho umeanza",
            headings=("Pointi", "Hatua zilizochezwa", "Puntos por ronda", "Pointi za wapinzani"),
            tables=tuple(
                replace(progress, label=f"Meza ya {n}") for n, progress in enumerate(full.tables, 1)
            ),
        ),
        "tournament-2": tournament(2, 1),
        "tournament-final": replace(
            tournament(5, 0), subtitle="The final", tables=(TableProgress("Final", 2, 5, False),)
        ),
        "tournament-empty": replace(tournament(0, 0), subtitle="Sign-up is open"),
        "tournament-unranked": replace(tournament(0, 3), subtitle="Stage 1 of 3"),
    }


def _podiums() -> dict[str, Scene]:
    detail = "Pointi 148 katika michezo 20"
    return {
        "podium": podium(3),
        "podium-2": podium(2, FRIENDS[6:7] + FRIENDS[4:5]),
        "podium-1": podium(1, FRIENDS[2:]),
        "podium-awkward": replace(
            podium(3),
            title="Mashindano ya Chinchón ya Ijumaa usiku katika klabu yetu",
            subtitle="Temporada de septiembre de 2026 · 64 participantes",
            crown="Bingwa wa msimu wa mwezi Septemba",
            places=tuple(PodiumPlace(AWKWARD[n], detail) for n in (0, 7, 3)),
        ),
        "podium-alike": podium(3, (AWKWARD[7], *AWKWARD[4:6])),
        "podium-wide": podium(3, tuple(Player("W" * 31 + end, "Player") for end in "ABC")),
    }


def cut_out(card: str) -> Image.Image:
    """A card's drawing without its paper, its numbers or the ground under its feet."""
    drawing = build.assemble(build.ART / "cards" / f"{card}.svg")
    drawing[0][:] = [group for group in drawing[0] if group.get("id") == "picture"]
    picture = drawing[0][0]
    picture[:] = [
        part for part in picture if not any(c.get("id", "").endswith("-ground") for c in part)
    ]
    figure = build.draw(drawing)
    return figure.crop(figure.getbbox())


def at_phone_width(png: bytes) -> Image.Image:
    picture = Image.open(BytesIO(png)).convert("RGB")
    return picture.resize(
        (PHONE, picture.height * PHONE // picture.width), Image.Resampling.LANCZOS
    )


def main() -> None:
    folder, screens = ROOT / "gallery", ROOT / "docs" / "images"
    folder.mkdir(exist_ok=True)
    screens.mkdir(parents=True, exist_ok=True)
    for card in FIGURES:
        cut_out(card).save(build.BUILT / "figures" / f"{card}.png", optimize=True)
    for name, scene in gallery().items():
        png = render.draw(scene)
        (folder / f"{name}.png").write_bytes(png)
        at_phone_width(png).save(folder / f"{name}-360.png")
        if name in README_SCREENS:
            (screens / f"{name}.png").write_bytes(png)
    deck = (screens / "deck.png").read_bytes()
    (folder / "deck.png").write_bytes(deck)
    at_phone_width(deck).save(folder / "deck-360.png")
    print(f"Wrote the pictures to {folder}")


if __name__ == "__main__":
    main()
