"""`benchmarks/tournament.py` in small."""

import math

from tests.wire.game_night import GameNight


async def test_a_tournament_is_played_to_its_champion_through_a_kill(skipping_bot, discord):
    night = GameNight(skipping_bot, people=5, stages=1)
    await night.play()
    assert night.faults() == []
    assert not discord.refusals[429]
    lags = night.lags
    for measured in lags.answers, lags.others, lags.carried, lags.public:
        assert max(lags.apart_from_the_outage(measured)) < math.inf  # all was shown in the end
