"""One person's way through every command and every kind of button."""

from functools import partial
from itertools import count

from benchmarks import stock
from benchmarks.meter import Meter
from benchmarks.worlds import World
from bot.club.calendar import Calendar, day_number
from bot.live.buttons import rules_code
from data import tables
from engine import Game, Rules, computer
from engine.coach import decisions, review_of
from engine.rules import PRESETS
from tests.wire.interactions import COMPONENT, SUBMIT
from tests.wire.ledger import query
from tests.wire.messages import Tap
from tests.wire.player import Player

CLASSIC, QUICK = rules_code(Rules()), rules_code(PRESETS["quick"])


class Tour:
    def __init__(self, meter: Meter, world: World, hero: Player) -> None:
        self.meter, self.world, self.hero, self.bot = meter, world, hero, meter.bot
        self._channels = count(hero.channel + 1)

    async def go(self) -> None:
        """Each time in another channel, which has no table and no limit used up."""
        self.hero.channel = next(self._channels)
        parts = self.solo, self.table, self.lobby, self.looking_back, self.daily, self.boards
        for part in (*parts, self.tournament, self.weekly, self.settings, self.the_rest):
            await part()

    async def type(self, name: str, who: Player | None = None, **options: object) -> Tap:
        label = f"/{name} {options.get('board', '')}".strip()
        return await self.meter.time(label, partial((who or self.hero).command, name, **options))

    async def tap(
        self, identity: str, *values: object, who: Player | None = None, **fields: str
    ) -> Tap:
        send = partial(self._send, who or self.hero, identity, values, fields)
        return await self.meter.time(identity.partition(":")[0], send)

    async def taps(self, identities: str) -> None:
        """A menu's choice follows an equals sign."""
        for each in identities.split():
            await self.tap(*each.split("="))

    def _send(
        self, who: Player, identity: str, values: tuple = (), fields: dict | None = None
    ) -> Tap:
        discord = self.bot.discord
        source = discord.messages.private[who.user][-1]
        data = {
            "custom_id": identity,
            "component_type": 3 if values else 2,
            "values": [*map(str, values)],
        }
        if not identity.partition(":")[0].endswith("-sent"):
            return discord.interactions.send(who.user, who.channel, COMPONENT, data, source)
        answers = [
            {"type": 4, "custom_id": name, "value": text} for name, text in (fields or {}).items()
        ]
        data = {
            "custom_id": identity,
            "components": [{"type": 18, "component": each} for each in answers],
        }
        return discord.interactions.send(who.user, who.channel, SUBMIT, data, source)

    async def friends(self, number: int) -> list[Player]:
        people = [Player(self.bot.discord, self.hero.channel) for _ in range(number)]
        for each in people:
            await each.command("privacy")  # a message to tap on
        return people

    async def stored(self, kind: str, game: Game, *others: Player) -> int:
        with stock.filling(self.bot.database) as sql:
            users = [each.user for each in (self.hero, *others)]
            return (await stock.store(sql, kind, self.hero.channel, users, game, "normal")).id

    def newest(self, rows: str = "tables") -> int:
        return query(self.bot.database, f"SELECT max(id) FROM {rows}")[0][0]

    async def game(self, number: int) -> Game:
        with stock.filling(self.bot.database) as sql:
            return (await tables.load(sql, number)).game

    async def move(self, verb: str, number: int) -> None:
        game = await self.game(number)
        move = computer("normal").choose(game.view(game.turn))
        await self.tap(f"{verb}:{number}:{len(game.history)}:{move}")

    async def solo(self) -> None:
        n = await self.stored("solo", game := self.world.under_way())
        step = len(game.history)
        await self.type("solo")
        await self.type("hand")
        await self.taps(
            f"hand:{n} my-hand pick:{n} more:{n} discards:{n} rules:{n} hint:{n}:{step}"
            f" hint-sure:{n}:{step}"
        )
        await self.move("move", n)
        await self.move("sure", n)
        await self.taps(
            f"new:{n}:easy solo-size:{n}:easy:{CLASSIC}=4 solo-level-at:{n}:{CLASSIC}:4=normal"
        )
        terms = f"{n}:normal:{CLASSIC}:4"
        await self.taps(
            f"solo-rules-at:{n}:normal:4={QUICK} solo-form:{terms} solo-form-sent:{terms}"
            f" deal:{terms} deal-sure:{terms}"
        )
        n = self.newest()
        await self.type("draw", source="stock")
        await self.type("discard", card=str((await self.game(n)).view(0).moves[0].card))
        await self.taps(f"leave:{n} cancel leave-sure:{n} again:{n} easy solo")
        await self.tap(f"leave-sure:{self.newest()}")
        n = await self.stored("solo", game := self.world.under_way(cutting=True))
        await self.tap(f"cut:{n}:{len(game.history)}")
        await self.type("cut", card=str(game.view(0).moves[-1].card))
        await self.tap(f"next:{n}:{len(game.rounds)}")
        if not (await self.game(n)).over:
            await self._send(self.hero, f"leave-sure:{n}")
        game, move = self.world.at_its_end()
        n = await self.stored("solo", game)
        await self.hero.command("hand")
        last = f"sure:{n}:{len(game.history)}:{move}"
        await self.meter.time("a game's last move", partial(self._send, self.hero, last))

    async def table(self) -> None:
        *others, late = await self.friends(self.world.seats - 1)
        n = await self.stored("table", self.world.under_way(), *others)
        for each in self.hero, *others:
            await each.command("hand")
        await self.meter.time(
            "a move at a table", partial(self.hero.command, "draw", source="stock")
        )
        game = await self.game(n)
        throw = f"sure:{n}:{len(game.history)}:{game.view(0).moves[0]}"
        await self.meter.time("a turn's end at a table", partial(self._send, self.hero, throw))
        await self.tap(f"seat:{n}", who=late)
        await self.taps(f"back:{n} leave-free:{n} close:{n}")
        await self.type("leave", who=others[0])
        await self.tap(f"close-sure:{n}")
        await self.tap(f"close-leaving:{n}")

    async def lobby(self) -> None:
        guest, *others = await self.friends(self.world.seats - 1)
        await self.type("play")
        n = self.newest()
        await self.taps(
            f"play options:{n} house:{n} lobby-rules:{n}={QUICK} lobby-form:{n}"
            f" lobby-form-sent:{n}:{QUICK}"
        )
        await self.taps(
            f"lobby-clock:{n}=300 lobby-level:{n}=expert latecomers:{n}:0 invite:{n}={guest.user}"
        )
        await self.tap(f"join:{n}", who=guest)
        await self.tap(f"find:{n}", who=guest)
        await self.taps(
            f"remove:{n}={guest.user} remove-sure:{n}:{guest.user} let-back:{n}:{guest.user}"
        )
        for each in guest, *others:
            await self._send(each, f"join:{n}")
        await self.taps(f"lobby-size:{n}={self.world.seats} hold:{n} start:{n}")
        await self._send(self.hero, f"close-leaving:{n}")
        await self.tap("table:::")
        await self._send(self.hero, f"leave:{self.newest()}")

    async def looking_back(self) -> None:
        while not (slips := review_of(decisions(game := self.world.stages()[-1], 0)).lessons):
            pass
        n, slip, last = await self.stored("solo", game), slips[-1], len(game.rounds)
        await self.type("games")
        await self.taps(
            f"games:0 review:{n} games-menu={n} game:{n} review-page:{n}:1"
            f" review-answer:{n}:{slip.step}"
        )
        await self.tap(f"try:{n}:{slip.step}:{slip.played}")
        await self.taps(f"replay:{n} replay-round:{n}={last} replay-slip:{n}:1:0")
        for name, at in ("early", "1:3"), ("late", f"{last}:3"):
            await self.meter.time(
                f"replay-at, {name}", partial(self._send, self.hero, f"replay-at:{n}:{at}")
            )
        await self.tap(f"share-game:{n}")
        (friend,) = await self.friends(1)
        await self.tap(f"deals:{self.newest('challenges')}", who=friend)

    async def daily(self) -> None:
        (friend,) = await self.friends(1)
        await self.type("daily", who=friend)
        own = f"SELECT table_id FROM attempts WHERE user = {self.hero.user}"
        await self.taps(
            f"daily share:{query(self.bot.database, own)[0][0]} remind remind-off call-me"
        )
        day = day_number(Calendar("UTC").today())
        await self.tap(f"practise:{day - 9}")
        await self.tap(f"practise-instead:{day - 8}:{self.newest()}")
        await self._send(self.hero, f"leave-sure:{self.newest()}")

    async def boards(self) -> None:
        for board in "wins", "rating", "daily", "streak", "season", "week":
            await self.type("leaderboard", board=board)
        await self.type("stats")
        await self.taps(
            "boards:today board-menu=rating board:all:1 about:wins past=1 past-page:1:1"
            " share-board:all"
        )

    async def tournament(self) -> None:
        guest, *others = await self.friends(self.world.entrants - 1)
        await self.type("tournament")
        n = self.newest("tournaments")
        for each in others:
            await self._send(each, f"t-join:{n}")
        await self.tap(f"t-join:{n}", who=guest)
        await self.taps(
            f"t-options:{n} t-house:{n} t-preset:{n}={QUICK} t-form:{n}"
            f" t-form-sent:{n}:{QUICK} t-clock:{n}=300"
        )
        await self.taps(
            f"t-remove:{n}={guest.user} t-remove-sure:{n}:{guest.user} t-let-back:{n}:{guest.user}"
        )
        await self.taps(
            f"t-rules:{n} t-here:{n} t-start:{n}:0 t-hand:{n} t-im-back:{n} t-standings:{n}"
            f" t-page:{n}:0"
        )
        await self.taps(
            f"t-watch:{n} watch={self.newest()} t-leave:{n} t-leave-sure:{n} t-off:{n}"
            f" t-off-sure:{n} t-open"
        )
        await self._send(self.hero, f"t-off-sure:{self.newest('tournaments')}")

    async def weekly(self) -> None:
        weekday = (Calendar("UTC").today() + 2) % 7
        await self.tap(f"t-at:3:30:1:{weekday}:1260:Liga")
        n = self.newest("tournaments")
        await self.tap(f"t-when-sent:{n}", title="Copa", weekday=str(weekday), time="22:00")
        await self.taps(
            f"t-when:{n} t-re:{n}:{weekday}:1260:Liga t-join-next:{n} t-end:{n} t-end-sure:{n}"
        )

    async def settings(self) -> None:
        await self.type("settings")
        await self.taps(
            "settings set:level=normal settings-more set-more:threads=0 hours post-hour=0"
            " make-home zone"
        )
        await self.tap("zone-sent", zone="España")
        await self.taps(
            f"zone-menu=Atlantic/Reykjavik off-boards={self.hero.user} off-boards={self.hero.user}"
        )
        await self.taps(
            f"server-house server-rules={CLASSIC} server-form server-form-sent:{CLASSIC}"
        )

    async def the_rest(self) -> None:
        for name in "rules", "learn", "privacy":
            await self.type(name)
        await self.taps(f"learn lesson:0:next language-at:{CLASSIC}:4=auto privacy forget")
