"""Button ids: a verb and its arguments. They outlive releases, so a format is never changed."""

from typing import Any

from engine.rules import OPTIONS, Rules


def action(verb: str, *arguments: object) -> str:
    words = [rules_code(each) if isinstance(each, Rules) else str(each) for each in arguments]
    return ":".join([verb, *words])


def rules_code(rules: Rules) -> str:
    """A digit for each rule: the position of its value."""
    return "".join(str(values.index(getattr(rules, name))) for name, values in OPTIONS.items())


def read_rules(code: str) -> Rules:
    # A shorter code is from a release with fewer rules; the rest keep their defaults.
    chosen: dict[str, Any] = {
        name: values[int(digit)]
        for (name, values), digit in zip(OPTIONS.items(), code, strict=False)
    }
    return Rules(**chosen)
