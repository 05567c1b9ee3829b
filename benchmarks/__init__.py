"""Measures the real `dados serve` from outside, as docs/contributors/performance.md describes."""

import warnings

# As it loads, asyncssh warns about its own outdated algorithms, which would hide the figures.
warnings.filterwarnings("ignore", category=UserWarning, module=r"asyncssh\.")
