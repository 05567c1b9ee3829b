import pytest

from dados_server.problem import Problem
from dados_server.roster import Choices, propose_from_file
from tests.roster.lists import (
    doubtful,
    layouts,
    mixed,
    platforms,
    school_systems,
    teachers,
    unusual,
)
from tests.roster.lists.people import CLASS

pytestmark = pytest.mark.slow

READ = school_systems.LISTS | platforms.LISTS | teachers.LISTS | mixed.LISTS | unusual.LISTS
READ |= layouts.LISTS
REFUSED = doubtful.LISTS


def names_in(data):
    data = data.encode() if isinstance(data, str) else data
    return [entry.name for entry in propose_from_file(data, "4B", Choices()).entries()]


@pytest.mark.parametrize("case", READ)
def test_the_class_is_found(case):
    assert names_in(READ[case]) == CLASS


@pytest.mark.parametrize("case", REFUSED)
def test_what_stays_in_doubt_is_refused_with_its_cause(case):
    data, code = REFUSED[case]
    with pytest.raises(Problem) as caught:
        names_in(data)
    assert caught.value.code == f"roster_{code}"
