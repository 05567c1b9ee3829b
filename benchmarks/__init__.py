"""Measures the real `dados serve` from outside. docs/performance.md has the method and figures."""
