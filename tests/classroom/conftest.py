import pytest
from school_day import Day


@pytest.fixture
def day(tmp_path):
    """Seven children: Ada, Ben, Cy and Dee at table 1; Eli, Fay and Gus at table 2."""
    day = Day(tmp_path)
    yield day
    day.school.store.close()
