"""Buttons, menus and forms. Each is declared once, and its declaration writes and reads its id.

Taps are routed by id, not through views, so they work after any restart. An id on a public message
or a game's panel is stored, so its declaration is never changed.
"""

from collections.abc import Awaitable, Callable, Iterable
from functools import cached_property
from typing import Annotated, Any, Generic, TypeVar, get_args

from bot.live.request import Action, Request
from bot.ops.signals import Values
from bot.transport.parts import Button, Style
from bot.words.catalogue import Words
from bot.words.refusal import Refusal
from engine import Rules
from engine.rules import OPTIONS

Chosen = TypeVar("Chosen")
Group = TypeVar("Group")
Method = TypeVar("Method", bound=Action)
Guard = Callable[[Request, int], Awaitable[None]]


def int_in_range(text: str) -> int:
    if not -(2**63) <= int(text) < 2**63:
        raise ValueError(text)
    return int(text)


def among(values: Iterable[object]) -> Callable[[str], object]:
    return {_written(value): value for value in values}.__getitem__


def rules_code(rules: Rules) -> str:
    """A digit for each rule: the position of its value."""
    return "".join(str(values.index(getattr(rules, name))) for name, values in OPTIONS.items())


def read_rules(code: str) -> Rules:
    # A shorter code is from a release with fewer rules; the rest keep their defaults.
    digits = zip(OPTIONS.items(), map(int, code), strict=False)
    chosen: dict[str, Any] = {name: values[digit] for (name, values), digit in digits}
    return Rules(**chosen)


def _rest(text: str) -> str:
    return text


def _written(value: object) -> str:
    return rules_code(value) if isinstance(value, Rules) else "" if value is None else str(value)


# An argument's type holds its reader, and may go on to name the guard that says who may use it.
Number = Annotated[int, int_in_range]
Text = Annotated[str, str]
Rest = Annotated[str, _rest]
"""A last argument that may hold any character."""
RulesCode = Annotated[Rules, read_rules]


class Component:
    def __init__(
        self,
        verb: str,
        label: str = "",
        style: Style = "secondary",
        who: Callable[[Request], None] = lambda _: None,
    ) -> None:
        self.verb, self._label, self._style, self.who = verb, label or verb, style, who

    @cached_property
    def arguments(self) -> list[tuple[Any, ...]]:
        return [each.__metadata__ for each in get_args(vars(self)["__orig_class__"])]

    def read(self, texts: list[str], chosen: list[str]) -> list[Any]:
        count = len(self.arguments)
        if count and self.arguments[-1][0] is _rest:
            texts = [*texts[: count - 1], ":".join(texts[count - 1 :])]
        pairs = zip(self.arguments, texts[:count], strict=True)
        return [read(text) for (read, *_), text in pairs]

    def _write(self, values: tuple[object, ...]) -> str:
        return ":".join([self.verb, *map(_written, values)])

    def action(self, method: Method) -> Method:
        """Marks the method that is run for it."""
        vars(method).setdefault("components", []).append(self)
        return method


class Verb(Component, Generic[*Values]):
    """A button, a form, or a menu whose action reads the choices for itself."""

    def id(self, *values: *Values) -> str:
        return self._write(values)

    def __call__(
        self, words: Words, *values: *Values, label: str = "", style: Style | None = None
    ) -> Button:
        return Button(
            words(f"button-{label or self._label}"), self.id(*values), style or self._style
        )


class Picker(Component, Generic[*Values, Chosen]):
    """A menu, whose choice is its action's last argument."""

    def id(self, *values: *Values) -> str:
        return self._write(values)

    def read(self, texts: list[str], chosen: list[str]) -> list[Any]:
        return super().read(texts[: len(self.arguments) - 1] + chosen, [])


class Router:
    def __init__(self) -> None:
        self.routes: dict[str, tuple[Component, Action]] = {}
        self.guards: dict[str, Guard] = {}

    def add(self, group: Group) -> Group:
        """Route to each action of a group that is marked with its component."""
        for name, method in vars(type(group)).items():
            for component in getattr(method, "components", ()):
                assert component.verb not in self.routes
                self.routes[component.verb] = component, getattr(group, name)
        return group

    async def route(self, request: Request) -> None:
        verb, *texts = request.data["custom_id"].split(":")
        try:
            component, action = self.routes[verb]
            values = component.read(texts, request.values)
        except (LookupError, ValueError):
            raise Refusal("unknown-button") from None
        for (_, *guards), value in zip(component.arguments, values, strict=True):
            for guard in guards:
                await self.guards[guard](request, value)
        component.who(request)
        await action(request, *values)
