"""Making a class from a pasted list."""

from typing import Any

from dados_tui.screens.base import DadosScreen


def ask_for_new_class(screen: DadosScreen[Any], pasted: str = "") -> None:
    """Still to be written. When the class is saved, call `point_at_class` in `base.py`."""


def open_import(screen: DadosScreen[Any], class_id: int, pasted: str = "") -> None:
    """Still to be written."""
