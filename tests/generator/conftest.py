import pytest

from tests.support.cluster import cluster_on


@pytest.fixture
def cluster(tmp_path, postgres_url, redis):
    with cluster_on(tmp_path, postgres_url, redis.url) as running:
        yield running
