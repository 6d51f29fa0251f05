import pytest
from django.core.cache import cache


@pytest.fixture(autouse=True)
def _database_and_fresh_rate_limits(db):
    cache.clear()
