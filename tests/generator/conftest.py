from datetime import timedelta

import pytest

from sapper.supply.calendar import newest_public_day
from tests.support.cluster import cluster_on


@pytest.fixture
def cluster(tmp_path, postgres_url, redis):
    first_daily = newest_public_day() - timedelta(10)
    with cluster_on(tmp_path, postgres_url, redis.url, first_daily=first_daily) as running:
        yield running
