import pytest

from data.database import Database


@pytest.fixture
async def db(tmp_path):
    db = Database(tmp_path / "chinchon.db")
    await db.open()
    yield db
    await db.close()
