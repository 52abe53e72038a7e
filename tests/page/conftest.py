import pytest

from tests.support.pages import served


@pytest.fixture
async def site(room):
    async with served(room) as site:
        yield site
