"""What must hold of the records, whatever people have done. It reads only what is stored."""

from collections import Counter
from copy import copy

from data.model.game import GameRecord


class Fairness:
    def __init__(self, room):
        self.room, self.judged, self.titles, self.day = room, set(), set(), 0
        self.counts = Counter()

    async def check(self):
        ended = await self.room.rows("SELECT id FROM tables WHERE status IN ('over', 'closed')")
        for number in {number for (number,) in ended} - self.judged:
            self.judged.add(number)
            if isinstance(table := await self.room.table(number), GameRecord):
                await self.check_game(table)
        await self.check_titles()
        await self.check_calendar()

    async def check_game(self, table):
        rows = await self.room.rows(
            "SELECT user, place, won FROM results WHERE table_id = ?", table.id
        )
        seats = {seat.user: (n, seat) for n, seat in enumerate(table.founders)}
        for user, place, won in rows:
            number, seat = seats[user]
            assert user not in table.barred
            assert not won or (seat.present and number in table.game.winners)
            if not seat.present and number not in table.game.out:
                self.counts["walk-outs"] += 1
                assert place > len(table.seats)
        if table.evening:
            self.counts["rematches"] += 1
            earlier = "SELECT id FROM tables WHERE ?1 IN (evening, id) AND id < ?2"
            query = f"SELECT total(won) FROM results WHERE user = ?3 AND table_id IN ({earlier})"
            ((span,),) = await self.room.rows(
                "SELECT max(since) - min(since) FROM tables WHERE ? IN (evening, id)", table.evening
            )
            unbroken = span < 6 * 3600
            for seat in (seat for seat in table.seats if seat.user):
                ((wins,),) = await self.room.rows(query, table.evening, table.id, seat.user)
                assert seat.wins == wins if unbroken else seat.wins <= wins

    async def check_titles(self):
        query = "SELECT event, user FROM placings JOIN events USING (guild, event)"
        titles = await self.room.rows(f"{query} WHERE kind = 'tournament' AND place = 1")
        for event, user in set(titles) - self.titles:
            assert all(event != earlier for earlier, _ in self.titles)
            self.titles.add((event, user))
            earners = await self.room.rows(
                "SELECT DISTINCT user FROM finishes WHERE tournament = ? AND played AND own",
                int(event),
            )
            assert (user,) in earners and len(earners) > 1
        self.counts["titles"] = len(self.titles)

    async def check_calendar(self):
        date = await self.date()
        assert date.day >= self.day
        self.day = date.day
        assert await self.room.rows("SELECT 1 FROM seasons JOIN events ON event = month") == []

    async def date(self):
        """By Discord's time, whatever the host's clock says."""
        hosts = copy(self.room.services.calendar)
        hosts.now = self.room.env.now().timestamp
        return hosts.of(
            await self.room.services.servers.settings(self.room.guild.id)
        ).present_date()
