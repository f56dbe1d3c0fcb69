"""The choices for a new solo game. Each control's id holds all the other choices."""

from bot.live.buttons import Picker, RulesCode, Verb
from bot.tables.buttons import Level, Size, TableId
from bot.tables.screens.controls import back_to_hand
from bot.tables.screens.house_rules import editor
from bot.tables.screens.terms import level_menu, sizes
from bot.tables.view import TableView
from bot.transport.parts import Menu, Screen, lines, small
from bot.words.catalogue import Words
from data.model.table import Terms

PRESET = Picker[TableId, Level, Size, RulesCode]("solo-rules-at")
LEVEL = Picker[TableId, RulesCode, Size, Level]("solo-level-at")
SIZE = Picker[TableId, Level, RulesCode, Size]("solo-size")
FORM = Verb[TableId, Level, RulesCode, Size]("solo-form", "single-rules")
FORM_SENT = Verb[TableId, Level, RulesCode, Size]("solo-form-sent")
DEAL = Verb[TableId, Level, RulesCode, Size]("deal", style="success")
GIVE_UP_AND_DEAL = Verb[TableId, Level, RulesCode, Size]("deal-sure", "deal", "danger")


def new_game(old: TableView, terms: Terms, words: Words, *, free: bool) -> Screen:
    """It is also the one question before an old game is given up."""
    level, rules, size = terms.level, terms.rules, terms.size
    deal = (DEAL if free else GIVE_UP_AND_DEAL)(words, old.id, level, rules, size)
    warning = words("new-game-warning" if old.ranked else "new-game-unranked")
    uncounted = "" if terms.counted else small(words("new-game-uncounted"))
    controls = PRESET.id(old.id, level, size), FORM(words, old.id, level, rules, size)
    return [
        lines(words("new-game-title"), "" if free else warning, uncounted),
        *editor(rules, size, words, *controls),
        level_menu(LEVEL.id(old.id, rules, size), level, words),
        Menu(SIZE.id(old.id, level, rules), words("menu-size"), sizes(size, words)),
        [back_to_hand(old.id, words), deal],
    ]
