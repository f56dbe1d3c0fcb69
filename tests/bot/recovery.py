"""The rule for a Discord that has been well for five minutes: all shows the stored state, once."""

import re
from collections import Counter

from simcord.backend.errors import BackendError
from simcord.http import router

from tests.bot import shown
from tests.bot.room import buttons, labels, text

PANEL_LIFE = 14 * 60


class Recovery:
    def __init__(self, room, lossy, people, monkeypatch):
        self.room, self.lossy, self.people = room, lossy, people
        self.deleted, self.counts = [], Counter()
        self._answered = {}
        """By private message: the run of the bot that last answered with it, and when."""
        self._refused = set()
        """Private messages whose token Discord has refused, or whose newest answer was lost."""
        self._dispatch = router.dispatch
        monkeypatch.setattr(router, "dispatch", self._request)

    def _request(self, backend, method, path, **details):
        """Follow which private messages the bot can know of, and still change."""
        token = path.split("/")[3] if path.startswith(("/interactions/", "/webhooks/")) else None
        taps = reversed(backend.interactions.values()) if token else ()
        tap = next((each for each in taps if each.token == token), None)
        try:
            answer = self._dispatch(backend, method, path, **details)
        except BackendError as error:
            if error.code == 10008 and re.match(r"/channels/\d+/messages/", path):
                self._make_true(path)
            if tap and (method == "POST" or error.status < 500):
                self._refused |= {tap.message_id, tap.source_message_id, *tap.followup_ids}
            raise
        if tap and method == "POST":
            for message in tap.followup_ids[-1:] or [tap.message_id or tap.source_message_id]:
                self._answered[message] = self.room.bot, self.room.env.now().timestamp()
                self._refused.discard(message)
        return answer

    def delete(self, message):
        self.deleted.append(message)
        self.room.env.backend.delete_message(message.channel_id, message.id)

    def _make_true(self, path):
        """Discord says that a message is unknown only if it is."""
        _, _, channel, *_, last = path.split("/")
        if message := self.room.env.backend.messages[int(channel)].get(int(last)):
            self.delete(message)

    async def check(self, channels):
        room = self.room
        await self._check_panels(channels)
        await self._tap_unheard_twins(channels)
        await shown.check_public(room, channels)
        await shown.check_pings(room, channels)
        await self._check_endings(channels)
        for (number,) in await room.rows("SELECT id FROM tables WHERE status = 'playing'"):
            deadline = (await room.table(number)).deadline
            assert deadline is None or deadline >= room.env.now().timestamp()

    async def _tap_unheard_twins(self, channels):
        """The bot cannot know of these until they are tapped. All the rest must be right before."""
        room = self.room
        there = {m.id: m for c in channels for m in room.env.backend.messages[c.id].values()}
        twins = [there[n] for n in sorted(self.lossy.unheard & {*there}) if shown.subject(there[n])]
        if not twins:
            return
        await shown.check_public(room, channels, but=self.lossy.unheard)
        await shown.check_pings(room, channels, but=self.lossy.unheard)
        for twin in twins:
            ids = [button["custom_id"] for button in buttons(twin)]
            harmless = min(ids, key=lambda each: not re.search("rules|options|standings", each))
            await room.tap_id(self.people[-1], twin, harmless)
            self.counts["twins"] += 1
            self.lossy.unheard.discard(twin.id)

    async def _check_endings(self, channels):
        """An ending is missing only if somebody deleted it."""
        found = shown.public_messages(self.room, channels)
        gone = {shown.subject(m) for m in self.deleted if _is_an_ending(m)}
        query = (
            "SELECT id FROM tables WHERE kind = 'table' OR kind = 'final' AND status != 'closed'"
        )
        keys = [("table", number) for (number,) in await self.room.rows(query)]
        for (number,) in await self.room.rows("SELECT id FROM tournaments"):
            if (await shown.stored_tournament(self.room, number)).phase != "off":
                keys.append(("tournament", number))
        assert [key for key in keys if key not in found and key not in gone] == []
        self.counts["public"] += len(found)

    async def _check_panels(self, channels):
        room, newest = self.room, {}
        messages = [m for c in channels for m in room.env.backend.messages[c.id].values()]
        for message in sorted(messages, key=lambda m: m.id):
            if message.is_ephemeral and _is_panel(message):
                user = int(message.interaction_metadata["user"]["id"])
                newest[user, shown.subject(message)] = message
        for (user, (kind, number)), message in newest.items():
            bot, at = self._answered.get(message.id, (None, 0))
            fresh = room.env.now().timestamp() - at < PANEL_LIFE
            if bot is not room.bot or not fresh or message.id in self._refused:
                continue
            self.counts["panels"] += 1
            later = [k for (u, k), m in newest.items() if u == user and m.id > message.id]
            tables = [await room.table(n) for kind_of, n in later if kind_of == "table"]
            if kind == "tournament" and any(table.tournament == number for table in tables):
                continue  # it was carried to that table, where a newer panel took its place
            if kind == "tournament":
                shown.check_entrants_panel(message, await shown.stored_tournament(room, number))
            elif (table := await room.table(number)).shared:
                shown.check_panel(message, table, user)


def _is_an_ending(message):
    """A weekly tournament's podium has Join, but for the next one."""
    return "is the champion" in shown.reading(message) or not {"Leave", "Join"} & {*labels(message)}


def _is_panel(message):
    signs = "hand will appear here when", "You are the host", "You are in the tournament"
    playing = " to play." in shown.reading(message) or {"Next round", "Review"} & {*labels(message)}
    return shown.subject(message) and (playing or any(sign in text(message) for sign in signs))
