"""What each picture is drawn from. Words come ready made, so pictures know no language."""

from dataclasses import dataclass

from engine.cards import Card
from engine.rules import Rules
from engine.scoring import Showdown
from engine.view import View


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    """As its owner wrote it, in any script."""
    fallback: str
    """Drawn when the fonts cover too little of the name: a username, or "Player 2"."""
    computer: bool = False
    away: bool = False


@dataclass(frozen=True, slots=True)
class TableWords:
    round: str  # "Round 3"
    stock: str  # "Stock"
    pile: str  # "Pile"
    took: str  # "Took"
    away: str  # "Away"
    out: str  # "Out"


@dataclass(frozen=True, slots=True)
class PanelScene:
    """A seat's private picture, with the hand in the order of `arrange(...).cards`."""

    view: View
    players: tuple[Player, ...]
    words: TableWords
    status: str  # "Your turn", "Waiting"
    loose: str  # "Loose: 23"
    new: str  # "New"


@dataclass(frozen=True, slots=True)
class TableScene:
    """The public picture, from an onlooker's view."""

    view: View
    players: tuple[Player, ...]
    words: TableWords


@dataclass(frozen=True, slots=True)
class ShowdownScene:
    showdown: Showdown
    rules: Rules
    players: tuple[Player, ...]
    title: str  # "Round 3", "Round 3: blocked", "Chinchón!"
    cut: str  # "Cut", the closer's badge
    laid_off: str  # "Laid off"
    total: str  # "Total"
    out: str  # "Out"


@dataclass(frozen=True, slots=True)
class StandingsScene:
    """The end of a game, with the totals round by round."""

    rounds: tuple[Showdown, ...]
    scores: tuple[int, ...]
    places: tuple[int, ...]
    rules: Rules
    players: tuple[Player, ...]
    title: str  # "Final standings"
    round: str  # "Round"
    chinchon: str  # "Chinchón!"


@dataclass(frozen=True, slots=True)
class BoardRow:
    place: str  # "14", or "-" for one who has none yet
    player: Player
    cells: tuple[str, ...]
    own: bool = False


@dataclass(frozen=True, slots=True)
class BoardScene:
    """Up to ten rows of a leaderboard, of one to four cells each."""

    title: str
    subtitle: str
    columns: tuple[str, ...]
    rows: tuple[BoardRow, ...]
    own: BoardRow | None = None
    """The caller's row, when it is not on this page."""
    empty: str = ""
    """The sentence shown when there are no rows."""


@dataclass(frozen=True, slots=True)
class CardRow:
    label: str
    cards: tuple[Card, ...]
    verdict: int | None = None
    """0 for the better move's, and 1 for the player's own."""
    is_hand: bool = False
    """It is laid out in melds."""


@dataclass(frozen=True, slots=True)
class HandScene:
    """Seven or eight cards alone, for the rules' example and the coach's review."""

    cards: tuple[Card, ...]
    rules: Rules
    title: str
    loose: str  # "Loose: 2"
    captions: tuple[str, ...] = ()
    """A word under each meld, if wanted: "Run", "Set"."""
    tags: tuple[tuple[Card | None, str], ...] = ()
    """Cards to point at: the first as the good one ("Better"), a second as the bad ("Yours")."""
    pile: Card | None = None
    """The top of the pile, shown beside the hand when the choice was where to draw."""
    pile_word: str = ""
    rows: tuple[CardRow, ...] = ()
    """Under the hand: the cards on which a lesson relies."""


@dataclass(frozen=True, slots=True)
class OpenScene:
    """A moment of a replay, with every hand on the table."""

    hands: tuple[tuple[Card, ...], ...]
    """Empty for a seat that is out."""
    scores: tuple[int, ...]
    rules: Rules
    players: tuple[Player, ...]
    title: str  # "Round 3"
    pile: Card | None
    pile_word: str
    loose: tuple[str, ...]
    """For each seat: "Loose: 23"."""
    mover: int | None = None
    drawn: Card | None = None
    """Who has just played, and the card that they drew."""


@dataclass(frozen=True, slots=True)
class TournamentRow:
    place: int
    name: Player | str
    """A `Player` brings a fallback, for a name that the fonts cannot draw."""
    points: str  # "7.5"
    details: tuple[str, ...]
    """Up to three tie-breaks."""


@dataclass(frozen=True, slots=True)
class TableProgress:
    label: str  # "Table 3"
    rounds_done: int
    rounds: int
    finished: bool
    """A table that runs out of time finishes with rounds unplayed."""


@dataclass(frozen=True, slots=True)
class TournamentScene:
    """Up to ten rows of a tournament's standings, and up to sixteen tables."""

    title: str
    subtitle: str  # "Stage 2 of 3"
    headings: tuple[str, ...]
    """Over the points, and then over each of the details."""
    rows: tuple[TournamentRow, ...]
    tables: tuple[TableProgress, ...]


@dataclass(frozen=True, slots=True)
class PodiumPlace:
    name: Player | str
    """A `Player` brings a fallback, for a name that the fonts cannot draw."""
    detail: str  # "9 points"
    place: int = 0
    """Equals share one. With 0, it is that of its step."""


@dataclass(frozen=True, slots=True)
class PodiumScene:
    """The end of a tournament or a season."""

    title: str
    subtitle: str
    crown: str  # "Champion"
    places: tuple[PodiumPlace, ...]
    """One to three, the best first."""


Scene = (
    PanelScene
    | TableScene
    | ShowdownScene
    | StandingsScene
    | BoardScene
    | HandScene
    | OpenScene
    | TournamentScene
    | PodiumScene
)
