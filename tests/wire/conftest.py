import pytest

from tests.wire.process import Bot, free_port
from tests.wire.standin import StandIn


@pytest.fixture
async def discord():
    async with StandIn(guilds=2) as standin:
        standin.limits.rules["messages"] = 5, 0.5  # these players are far quicker than people
        standin.limits.rules["webhook"] = 5, 0.1
        yield standin
    assert standin.complaints == []


@pytest.fixture
async def bot(discord, tmp_path):
    """Not yet started, so that a test can change its settings."""
    async with Bot(discord, tmp_path, tap_limit=False, metrics_port=free_port()) as process:
        yield process
    assert process.token not in process.output
