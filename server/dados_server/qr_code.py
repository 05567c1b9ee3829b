"""A QR code as rows of modules, which each front end draws in its own way."""

from functools import lru_cache

import segno

DARK, LIGHT = "#", "."


@lru_cache(maxsize=4)
def qr_rows(text: str, border: int) -> tuple[str, ...]:
    """It has the least error correction, because larger modules read better across a room."""
    rows = segno.make_qr(text, error="L").matrix_iter(border=border)
    return tuple("".join(DARK if module else LIGHT for module in row) for row in rows)
