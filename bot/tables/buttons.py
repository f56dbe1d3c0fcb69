"""The buttons of any table and its panel. Some lead to a feature, which has their action."""

from typing import Annotated

from bot.live.buttons import Number, Picker, RulesCode, Text, Verb, among, int_in_range
from bot.live.request import Request
from data.model.table import TURN_TIMES
from engine import Move
from engine.computers import LEVELS
from engine.rules import SEATS

TableId = Annotated[int, int_in_range, "table"]
Level = Annotated[str, among(LEVELS)]
Size = Annotated[int, among(SEATS)]
TurnTime = Annotated[int, among(TURN_TIMES)]
Played = Annotated[Move, Move.parse]

MOVE = Verb[TableId, Number, Played]("move")
SURE = Verb[TableId, Number, Played]("sure", style="danger")
CUT = Verb[TableId, Number]("cut", style="success")
NEXT = Verb[TableId, Number]("next", style="primary")
HAND = Verb[TableId]("hand", style="primary")
MY_HAND = Verb[()]("my-hand", "hand")
PICK = Verb[TableId]("pick")
DISCARDS = Verb[TableId]("discards")
MORE = Verb[TableId]("more")
RULES = Verb[TableId]("rules")
LANGUAGE = Picker[RulesCode, Size, Text]("language-at")
AGAIN = Verb[TableId]("again", style="primary")
CANCEL = Verb[()]("cancel")

SEAT = Verb[TableId]("seat", style="success")
BACK = Verb[TableId]("back", "im-back", "success")
LEAVE = Verb[TableId]("leave")
LEAVE_SURE = Verb[TableId]("leave-sure", "leave", "danger")
LEAVE_FREE = Verb[TableId]("leave-free", "leave", "danger")
CLOSE = Verb[TableId]("close", who=Request.need_moderator)
CLOSE_SURE = Verb[TableId]("close-sure", "close", "danger", who=Request.need_moderator)
CLOSE_LEAVING = Verb[TableId]("close-leaving", "close", "danger", who=Request.need_moderator)

JOIN = Verb[TableId]("join", style="success")
START = Verb[TableId]("start", style="primary")
HOUSE = Verb[TableId]("house")
HOLD = Verb[TableId]("hold")
FIND = Verb[TableId]("find", who=Request.need_server)
CALL_ME = Verb[()]("call-me", who=Request.need_server)
OPTIONS = Verb[TableId]("options")
NEW_GAME = Verb[TableId, Level]("new", "new-game")
HINT = Verb[TableId, Number]("hint")
HINT_SURE = Verb[TableId, Number]("hint-sure", style="danger")
REVIEW = Verb[TableId]("review")
REPLAY = Verb[TableId]("replay")
TRY = Verb[TableId, Number, Text]("try", style="primary")
SHARE_GAME = Verb[TableId]("share-game", "share", "success")
GAMES = Verb[Number]("games")
GAME = Verb[TableId]("game", "chinchon-latest")
PLAY = Verb[()]("play", "table")
SOLO = Verb[()]("solo", style="primary")
EASY_GAME = Verb[()]("easy", "easy-game", "success")
LEARN = Verb[()]("learn")
PRIVACY = Verb[()]("privacy")
DAILY = Verb[()]("daily", "play", "primary")
REMIND = Verb[()]("remind", who=Request.need_server)
BOARD = Verb[Text]("boards", "board")
TOURNAMENT = Verb[()]("t-open")
