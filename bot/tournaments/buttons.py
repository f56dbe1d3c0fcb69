"""A tournament's buttons."""

from typing import Annotated

from bot.live.buttons import Number, Picker, RulesCode, Verb, among, int_in_range
from bot.tables.buttons import TableId
from data.model.table import QUICK_TIMES

TournamentId = Annotated[int, int_in_range, "tournament"]
Organised = Annotated[int, int_in_range, "tournament", "organiser"]
"""The id of a tournament, on a button for its host and for moderators."""

JOIN = Verb[TournamentId]("t-join", "join", "success")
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
