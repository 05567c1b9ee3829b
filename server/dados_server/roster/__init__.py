"""Class lists as schools export them and as teachers type them.

`reader` turns bytes into rows (`files`), rows into full names (`tables`, `typed`), and those into
`short_names`. `matching` then tells which pupil of an earlier list each entry is.
"""

from dados_server.roster.entry import Entry
from dados_server.roster.files import MOST_BYTES
from dados_server.roster.reader import read_roster

__all__ = ["MOST_BYTES", "Entry", "read_roster"]
