import pytest

from dados_tui.widgets.text import Text
from tests.widgets.easel import lines_of, shown, text_of


@pytest.mark.parametrize(
    ("height", "lines"),
    [(1, ["errou 5 das ..."]), (2, ["errou 5 das 22", "últimas"])],
)
async def test_text_that_does_not_fit_says_so_and_cuts_no_number(height, lines):
    text = Text()
    text.show("errou 5 das 22 últimas")
    async with shown(text, (17, height)):
        assert [line.rstrip() for line in text_of(lines_of(text)).split("\n")] == lines
