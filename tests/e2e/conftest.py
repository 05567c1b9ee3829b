import pytest


def pytest_itemcollected(item):
    """Every test in this folder starts processes."""
    item.add_marker(pytest.mark.slow)
