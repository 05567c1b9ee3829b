"""The example under "Adding a screen" in the manual works as it is written."""

import re
import textwrap
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

MANUAL = Path(__file__).parents[2] / "docs/contributors/architecture.md"


async def test_the_example_shows_the_seat_code_and_starts_practice(stage):
    (example,) = re.findall(r"```python\n(.*?) *```", MANUAL.read_text(encoding="utf-8"), re.S)
    names = {"__name__": __name__}
    exec(textwrap.dedent(example), names)
    ana = await stage.pupil("Ana")
    ana.app.call_later(ana.app.push_screen, names["SeatCodeScreen"](ana.session))
    await ana.sees(ana.session.help_view().seat_code, "treinar")
    await ana.press("t")
    assert ana.session.view().pastime is not None
    assert not isinstance(ana.app.screen, names["SeatCodeScreen"])
