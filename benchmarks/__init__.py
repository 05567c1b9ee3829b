"""Measures the real `dados serve` from outside, as docs/contributors/performance.md describes."""
