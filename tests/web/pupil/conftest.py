import pytest

from tests.web.pupil.stage import Stage
from tests.web.pupil.tablet import Tablet


@pytest.fixture
def stage(tmp_path):
    with Stage(tmp_path) as stage:
        yield stage


@pytest.fixture
def tablet(new_tablet):
    """`tablet(url)` gives one on the first screen. Animations would only cost a test time."""

    def pick_up(url, **options):
        page = new_tablet(url, **{"reduced_motion": "reduce", **options})
        return Tablet(page).sees("Como te chamas?")

    return pick_up
