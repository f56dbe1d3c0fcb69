"""Somebody who plays by what the messages show: labels, lit buttons and alt text."""

import itertools
import re

from tests.wire import payloads
from tests.wire.interactions import AUTOCOMPLETE, COMMAND, COMPONENT, SUBMIT
from tests.wire.messages import walk

_users = itertools.count(700_000_000_000_000_001)
_BETWEEN_MOVES = "Next round", "My hand", "I'm back", "Cut"
_RADIO_GROUP = 21


def new_user():
    return next(_users)


class Player:
    def __init__(self, discord, channel=None, user=None):
        self.discord, self.user = discord, user or new_user()
        self.channel = channel or discord.guilds[0] + 1

    @property
    def name(self):
        return payloads.user(self.user)["username"]

    def command(self, name, *, typing=False, **options):
        """Send a slash command or, if still `typing` it, ask for suggestions."""
        given = [
            {"name": key, "type": 4 if isinstance(value, int) else 3, "value": value}
            | ({"focused": True} if typing else {})
            for key, value in options.items()
        ]
        data = {"id": "1", "type": 1, "name": name, "options": given}
        return self._send(self.channel, AUTOCOMPLETE if typing else COMMAND, data)

    def tap(self, message, button):
        """Tap a button, given as itself or by its label."""
        chosen = message.button(button) if isinstance(button, str) else button
        assert chosen, f"no {button} in {message.text}"
        data = {"component_type": 2, "custom_id": chosen["custom_id"]}
        return self._send(message.channel, COMPONENT, data, message)

    def choose(self, message, placeholder, choice):
        """Choose an option by its label or, in a menu of channels, a channel by its id."""
        menu = next(c for c in walk(message.components) if c.get("placeholder") == placeholder)
        values = [o["value"] for o in menu.get("options", ()) if o["label"] == choice] or [choice]
        data = {"component_type": menu["type"], "custom_id": menu["custom_id"], "values": values}
        return self._send(message.channel, COMPONENT, data, message)

    def submit(self, opening, choices):
        """Send the form that a tap opened, changing fields by their labels and options' labels."""
        answers = []
        for label in opening.form["components"]:
            field, wanted = label["component"], choices.get(label["label"])
            values = [
                option["value"]
                for option in field["options"]
                if (option.get("default") if wanted is None else option["label"] in wanted)
            ]
            given = {"value": values[0]} if field["type"] == _RADIO_GROUP else {"values": values}
            answer = {"type": field["type"], "custom_id": field["custom_id"], **given}
            answers.append({"type": label["type"], "component": answer})
        data = {"custom_id": opening.form["custom_id"], "components": answers}
        return self._send(opening.channel, SUBMIT, data, opening.source)

    def _send(self, *interaction):
        return self.discord.interactions.send(self.user, *interaction)

    async def make_games_quick(self):
        """Have this server play to 50."""
        rules = await self.tap(await self.command("settings"), "House rules")
        await self.choose(rules, "Choose a set of rules", "Quick to 50")

    @property
    def panel(self):
        """Their lowest private message with buttons, refusals aside."""
        seen = self.discord.messages.private[self.user]
        return next((message for message in reversed(seen) if message.is_panel), None)

    @property
    def table(self):
        """The channel's lowest message with buttons, pings aside."""
        seen = self.discord.messages.public[self.channel]
        return next((m for m in reversed(seen) if m.buttons and not m.content), None)

    @property
    def finished(self):
        return bool(self.panel and self.panel.button("Review"))

    def chore(self):
        """The button to tap before they can move, if there is one."""
        panel = self.panel
        if panel is None or panel.confirmation:
            return None
        return next(filter(None, map(panel.button, _BETWEEN_MOVES)), None)

    def move(self):
        """The button of their next move, if it is their turn."""
        panel = self.panel
        if panel is None or self.chore():
            return None
        if button := panel.confirmation or panel.button("Chinchón!"):
            return button
        lit = [b for b in panel.buttons if b.get("emoji") and not b["disabled"]]
        if not lit:
            return None
        loose = _cards_after("Loose", panel)
        if stock := panel.button("Stock"):
            [top] = _cards_after("Pile", panel)
            return lit[0] if _partners(top, loose) > 1 else stock
        # The loose cards are the last of the card buttons, in the order of the alt text.
        cards = [b for b in panel.buttons[2:] if b.get("emoji")]
        spare = [(c, b) for c, b in zip(loose[::-1], cards[::-1], strict=False) if b in lit]
        spare.sort(key=lambda each: (_partners(each[0], loose) > 0, -each[0][0]))
        return spare[0][1] if spare else lit[-1]

    def step(self):
        """Make their next tap, if they have one."""
        button = self.chore() or self.move()
        return self.tap(self.panel, button) if button else None


def _cards_after(heading, panel):
    listed = re.search(rf"{heading}: ([^.]*)", panel.text)
    named = re.findall(r"(\d+) of (\w+)", listed[1] if listed else "")
    return [(int(rank) - 2 * (int(rank) > 9), suit) for rank, suit in named]  # 10 follows 7


def _partners(card, cards):
    """How many of the cards are of its number or next to it in its suit, whichever is more."""
    rank, suit = card
    alike = sum(r == rank and s != suit for r, s in cards)
    return max(alike, sum(s == suit and abs(r - rank) == 1 for r, s in cards))
