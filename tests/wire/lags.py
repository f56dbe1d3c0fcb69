"""How long a tournament's messages take to show what has happened, by the stand-in's clock."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass

_PUBLIC_FACTS = re.compile(r"Tables finished: (\d+) of \d+\. Rounds played at each: ([\d, ]+)")


@dataclass(slots=True, eq=False)
class Lag:
    began: float
    ended: float = math.inf

    @property
    def seconds(self):
        return self.ended - self.began


class Lags:
    def __init__(self, discord, players):
        self._now, self._players = discord.clock.monotonic, players
        self.answers = []
        """From a tap to its panel."""
        self.others = []
        """From the tap that ends a turn to each other panel at its table."""
        self.carried = []
        """From Start, or a later stage's first sign anywhere, to each panel at its new table."""
        self.public = []
        """From the tap that joins, or ends a round or a game, to the public message."""
        self.stage, self.outage = 0, Lag(math.inf)
        self._taps, self._waiting = {}, defaultdict(list)
        self._awaited, self._counts = {}, defaultdict(int)
        """Lags by (count's name, least value), and each count as the public message has it."""
        self._tables, self._places, self._last_taps = {}, {}, {}
        """Each reachable panel's table; each table's stage and number; its latest move's time."""
        self._stage_began, self._over = {}, defaultdict(set)
        discord.messages.watchers.append(self._shown)

    def apart_from_the_outage(self, lags):
        """In seconds. What was never shown is infinite, unless the outage may be why."""
        down = self.outage
        return [
            lag.seconds
            for lag in lags
            if lag.began > down.ended
            or lag.ended < down.began
            or (lag.ended == math.inf and lag.began < down.began - 10)
        ]

    def killed(self):
        self.outage = Lag(self._now())
        self._tables.clear()  # tokens are never stored, so each panel waits for its player's tap

    def restarted(self):
        self.outage.ended = self._now()

    def joined(self, tap):
        self._expect_publicly("entered", len(self.public) + 2, self._now())
        self.tapped(tap, {"custom_id": ""})

    def started(self):
        self._stage_began[1] = self._now()

    def tapped(self, tap, button):
        self.answers.append(lag := Lag(self._now()))
        verb, *rest = button["custom_id"].split(":")
        follows = []
        moves = verb in ("move", "sure")
        if moves:
            self._last_taps[rest[0]] = lag.began
        if moves and rest[2] not in ("stock", "pile"):
            for user, table in self._tables.items():
                if table == rest[0] and user != tap.user and not self._players[user].chore():
                    follows.append(follow := Lag(lag.began))
                    self._waiting[user].append(follow)
        self._taps[tap.user] = lag, follows

    def _shown(self, message):
        text = message.text
        if stage := re.search(r"Stage (\d+)(?:, table (\d+)| of)", text):
            self.stage = max(self.stage, int(stage[1]))
            self._stage_began.setdefault(self.stage, self._now())
        if message.viewer:
            self._shown_privately(message, stage)
            return
        if entered := re.search(r"Entered: (\d+)", text):
            self._count("entered", int(entered[1]))
        if stage and (facts := _PUBLIC_FACTS.search(text)):
            self._count(("finished", stage[1]), int(facts[1]))
            for number, rounds in enumerate(facts[2].split(","), 1):
                self._count((stage[1], str(number)), int(rounds))

    def _shown_privately(self, message, stage):
        user, now = message.viewer, self._now()
        if not message.buttons:
            return
        for follow in self._waiting.pop(user, ()):
            follow.ended = now
        if user in self._taps:
            lag, follows = self._taps.pop(user)
            lag.ended = now
            if not message.confirmation:  # or the turn has not ended
                self.others += follows
        ids = {verb: rest for verb, *rest in (b["custom_id"].split(":") for b in message.buttons)}
        if not (
            table := next(
                iter(ids.get("more") or ids.get("rules") or ids.get("review") or ()), None
            )
        ):
            return
        if stage and stage[2]:
            self._places[table] = stage[1], stage[2]
            if self._tables.get(user) != table and self._reachable(user):
                self.carried.append(Lag(self._stage_began[int(stage[1])], now))
        self._tables[user] = table
        place, began = self._places.get(table), self._last_taps.get(table, now)
        if place and "next" in ids:
            self._expect_publicly(place, int(ids["next"][1]) + 1, began)
        elif place and "review" in ids and table not in (over := self._over[place[0]]):
            over.add(table)
            self._expect_publicly(("finished", place[0]), len(over), began)

    def _reachable(self, user):
        return user in self._tables or self.outage.began == math.inf

    def _expect_publicly(self, count, least, began):
        if (count, least) not in self._awaited:
            shown = self._counts[count] >= least
            lag = self._awaited[count, least] = Lag(began, self._now() if shown else math.inf)
            self.public.append(lag)

    def _count(self, count, value):
        self._counts[count] = value
        for (awaited, least), lag in self._awaited.items():
            if awaited == count and least <= value:
                lag.ended = min(lag.ended, self._now())
