import random
from collections import defaultdict

from data import boards, results
from data.model.records import Result


async def test_running_totals_and_pages_agree_with_a_recount(db):
    chance, recount = random.Random(1), defaultdict(lambda: defaultdict(lambda: [0, 0, 0]))
    async with db.transaction() as sql:
        for table in range(600):
            user, guild, month = chance.randrange(35), chance.randrange(2), chance.choice("AB")
            counted, won, run = (chance.random() < odds for odds in (0.9, 0.3, 0.1))
            await results.record(
                sql, Result(user, table, guild, month, counted, 1, won, 4, 9, 1, 0, run)
            )
            for period in (month, "all") * counted:
                row = recount[guild, period][user]
                row[:] = row[0] + won, row[1] + 1, row[2] + run
    for (guild, period), rows in recount.items():
        merit = {user: (-wins, games) for user, (wins, games, _) in rows.items()}
        expected = [
            (
                1 + sum(other < merit[user] for other in merit.values()),
                user,
                "",
                tuple(rows[user]),
                "",
            )
            for user in sorted(rows, key=lambda user: (merit[user], user))
        ]
        caller = expected[17][1]
        pages = [
            await boards.page(db.reader, boards.WINS, guild, period, n, caller) for n in range(5)
        ]
        assert [row for page in pages[:4] for row in page.rows] == expected
        assert {(page.own, page.pages) for page in pages} == {(expected[17], 4)}
        assert pages[4] == pages[3]
