import pytest
from hypothesis import HealthCheck, settings
from launching import launched

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with launched(tmp_path_factory.mktemp("server")) as running:
        yield running
