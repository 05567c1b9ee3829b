"""Class lists as schools export them and as teachers type them, read in three steps.

1. `read_sheets` turns a file into a grid of text (`files`, `grid`).
2. `propose` finds the tables, their columns and their pupils, and says what it left out and why
   (`proposing`). The teacher corrects the result with `Choices`.
3. `store.classes.import_class` makes the proposal's entries the class.
"""

from dados_server.roster.entry import Entry
from dados_server.roster.files import MOST_BYTES, read_sheets
from dados_server.roster.proposal import Choices, Proposal
from dados_server.roster.proposing import propose, propose_from_file

__all__ = [
    "MOST_BYTES",
    "Choices",
    "Entry",
    "Proposal",
    "propose",
    "propose_from_file",
    "read_sheets",
]
