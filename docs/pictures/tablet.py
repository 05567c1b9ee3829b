"""The picture of the web page. It needs Chromium."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.web.browser import QUIET_FLAGS, TABLET, chromium_path
from tests.web.pupil.stage import Stage
from tests.web.pupil.tablet import Tablet


def take(folder: Path) -> None:
    with (
        tempfile.TemporaryDirectory() as data_dir,
        Stage(Path(data_dir)) as stage,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_path(), args=QUIET_FLAGS) as browser,
    ):
        page = browser.new_page(viewport=TABLET, has_touch=True, reduced_motion="reduce")
        page.goto(stage.url)
        ana = Tablet(page).enter("Ana")
        table = stage.game("Ana", "Rui", "Inês")
        stage.play_turns(table, 21)
        stage.load_dice(table, [(4, 5, 6)])
        ana.sees("Ronda 8/15").tap("Lançar os dados", "(4 + 5) × 6", "5")
        page.screenshot(path=folder / "tablet.png")


if __name__ == "__main__":
    take(Path(__file__).parent)
