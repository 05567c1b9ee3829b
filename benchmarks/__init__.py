"""Measures the real `dados serve` from outside. docs/performance.md has the method and figures."""

import warnings

warnings.filterwarnings("ignore", "DSA is deprecated")  # asyncssh names it on import
