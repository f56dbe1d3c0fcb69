"""Where people play: servers with and without the bot, their channels and threads, and DMs."""

from dataclasses import dataclass, field

from discord import Permissions

from tests.wire import payloads
from tests.wire.limits import Refused
from tests.wire.payloads import APPLICATION, DM, GROUP_DM, PRIVATE_THREAD, TEXT, THREAD


@dataclass(slots=True, eq=False)
class Place:
    id: int
    guild: int | None
    kind: int | None = TEXT
    """None once it has been deleted."""
    denied: Permissions = field(default_factory=Permissions.none)
    """What everybody lacks here, the bot included. A thread has its parent's."""
    people: set[int] = field(default_factory=set)
    """Who is in a DM or a thread."""
    hides_replies: bool = False
    """Answers are made private although the permissions do not say so, as by AutoMod."""
    name: str = "cards"
    parent: int | None = None
    owner: int = 1
    archived: bool = False
    locked: bool = False

    @property
    def is_thread(self):
        return self.kind in (THREAD, PRIVATE_THREAD)

    def deny(self, *permissions):
        self.denied.update(**dict.fromkeys(permissions, True))


class Places:
    def __init__(self, guilds, clock):
        self.guilds, self._clock, self._known = guilds, clock, {}
        self.without_bot = set()
        """Servers that have not added the bot."""
        self.commands_only = set()
        """Those of them that have added its commands, as a new app's Add App button does."""
        self.unavailable = set()
        """Servers that a login lists, and whose GUILD_CREATE does not follow."""
        self.system_channels = {}
        self.departed = set()
        """(server, person) for those who have left."""

    def __getitem__(self, number):
        """Any id that is not otherwise known is a text channel of the server just below it."""
        if number not in self._known:
            self._known[number] = Place(number, payloads.guild_of(number))
        return self._known[number]

    def add(self, place):
        self._known[place.id] = place
        return place

    def chat(self, *people):
        """A DM, or a group DM if more than two are in it. The bot's own DM has it as one."""
        kind = DM if len(people) <= 2 else GROUP_DM
        same = (p for p in self._known.values() if p.kind == kind == DM and p.people == {*people})
        return next(same, None) or self.add(
            Place(self._clock.new_id(), None, kind, people={*people})
        )

    def server_without_bot(self, *, commands=False):
        """Gives its first channel."""
        guild = payloads.guild_id(len(self.guilds) + len(self.without_bot))
        self.without_bot.add(guild)
        self.commands_only.update([guild] * commands)
        return self[guild + 1]

    def threads(self, guild):
        return [place for place in self._known.values() if place.is_thread and place.guild == guild]

    def has_bot(self, place):
        """Whether the bot is in the place's server, or is a party to the DM."""
        if place.guild is None:
            return APPLICATION in place.people
        return place.guild not in self.without_bot

    def has_commands(self, place):
        return self.has_bot(place) or place.guild in self.commands_only

    def bot_sees(self, place):
        shut_out = place.kind == PRIVATE_THREAD and APPLICATION not in place.people
        return self.has_bot(place) and not shut_out and not place.denied.view_channel

    def for_bot(self, number):
        """The place that a call with the bot's token names."""
        place = self[int(number)]
        if place.kind is None:
            raise Refused(404, 10003, "Unknown Channel")
        if not self.bot_sees(place):
            raise Refused(403, 50001, "Missing Access")
        return place

    def guild_payload(self, guild):
        active = [each for each in self.threads(guild) if not each.archived and self.bot_sees(each)]
        return payloads.guild(guild, active, self.system_channels.get(guild))
