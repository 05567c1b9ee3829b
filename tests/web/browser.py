"""A real server with its web port open, and Chromium to visit it."""

import os
import re
import shutil
from pathlib import Path

import pytest

from tests.terminal import Server

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
TABLET = {"width": 1280, "height": 800}
# Each new tablet would spend a second on the address bar's menus. This list replaces Playwright's
# own, so it also has those of Playwright's that keep Chromium steady and off the network.
_UNWANTED = [
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    *("MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch"),
    *("AimEnabled", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "Translate"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"),
]
QUIET_FLAGS = [
    f"--disable-features={','.join(_UNWANTED)}",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def lacking(what):
    """CI installs everything, so there a missing tool is a failure."""
    if os.environ.get("DADOS_REQUIRE_BROWSER"):
        pytest.fail(f"{what} is not installed")
    pytest.skip(f"{what} is not installed, so the web page was not tested")


def chromium_path():
    found = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome"))
    return next(filter(None, found), None) or lacking("Chromium")


class WebServer(Server):
    """After `stop` or `kill`, `start` brings it back on the same two ports."""

    def __init__(self, data_dir, *flags, **how):
        super().__init__(data_dir, *flags, "--web-port", 0, **how)

    def start(self):
        super().start()
        self.web_port = int(self.wait_for(re.compile(r"web host=\S+ port=(\d+)"))[1])
        self._argv[-1] = self.web_port
        self.url = f"http://127.0.0.1:{self.web_port}/"


def serious_findings(page):
    """What axe finds serious or critical on the page as it is now."""
    if not AXE.exists():
        lacking("axe-core (it needs Node, and `npm ci`)")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())  # The content policy would refuse a script tag.
    # To preload imported stylesheets, axe would add a style tag, which the policy refuses.
    run = "axe.run({resultTypes: ['violations'], preload: false})"
    violations = page.evaluate(run)["violations"]
    return [
        f"{violation['id']}: {node['target']}: {node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
