"""A tournament's buttons."""

from typing import Annotated

from bot.live.buttons import Number, Picker, Rest, RulesCode, Verb, among, int_in_range
from bot.tables.buttons import TableId
from data.model.table import QUICK_TIMES

TournamentId = Annotated[int, int_in_range, "tournament"]
Organised = Annotated[int, int_in_range, "tournament", "organiser"]
"""The id of a tournament, on a button for its host and for moderators."""

JOIN = Verb[TournamentId]("t-join", "join", "success")
JOIN_NEXT = Verb[Number]("t-join-next", "join", "success")
"""On the champion's post, which is no message of the tournament that it names."""
HERE = Verb[TournamentId]("t-here", "im-here", "success")
BACK = Verb[TournamentId]("t-im-back", "im-back", "success")
HAND = Verb[TournamentId]("t-hand", "hand", "primary")
LEAVE = Verb[TournamentId]("t-leave", "leave")
LEAVE_SURE = Verb[TournamentId]("t-leave-sure", "leave", "danger")
RULES = Verb[TournamentId]("t-rules", "rules")
STANDINGS = Verb[TournamentId]("t-standings", "standings")
PAGE = Verb[TournamentId, Number]("t-page")
WATCH = Verb[TournamentId]("t-watch", "watch")
TABLE = Picker[TableId]("watch")

START = Verb[Organised, Number]("t-start", "start", "primary")
HOUSE = Verb[Organised]("t-house", "house")
PRESET = Picker[Organised, RulesCode]("t-preset")
FORM = Verb[Organised]("t-form", "single-rules")
FORM_SENT = Verb[Organised, RulesCode]("t-form-sent")
OPTIONS = Verb[TournamentId]("t-options", "options")
CLOCK = Picker[Organised, Annotated[int, among(QUICK_TIMES)]]("t-clock")
REMOVE = Picker[Organised, Number]("t-remove")
REMOVE_SURE = Verb[Organised, Number]("t-remove-sure", "remove", "danger")
LET_BACK = Verb[Organised, Number]("t-let-back", "undo")
CALL_OFF = Verb[Organised]("t-off", "call-off", "danger")
CALL_OFF_SURE = Verb[Organised]("t-off-sure", "call-off", "danger")
END_SERIES = Verb[TournamentId]("t-end", "end-series", "danger")
END_SERIES_SURE = Verb[TournamentId]("t-end-sure", "end-series", "danger")
WHEN = Verb[Organised]("t-when", "when")
WHEN_SENT = Verb[Organised]("t-when-sent")

Weekday = Annotated[int | None, among((*range(7), None))]
Minute = Annotated[int, among(range(0, 24 * 60, 60))]
BOOK = Verb[
    Annotated[int, among(range(1, 8))],
    Annotated[int, among(QUICK_TIMES)],
    Number,
    Weekday,
    Minute,
    Rest,
]("t-at")
REBOOK = Verb[Organised, Weekday, Minute, Rest]("t-re")
"""These two answer whether a bare hour is of the morning or the evening."""
