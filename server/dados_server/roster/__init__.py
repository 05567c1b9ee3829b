"""Class lists as schools export them and as teachers type them, read in three steps.

1. File to grid. `read_sheets` has a reader for each format in `files`, and gives a `grid` of text.
2. Grid to proposal. `propose`, in `proposing`, takes each sheet through these modules in order:
   - `tables` finds the headers, or `across` a seating plan;
   - `columns` and `class_column` find the names, the numbers and the classes;
   - `rows` judges each row by itself, and `context` and `list_ends` by its neighbours;
   - `selection` keeps one class, applies the teacher's `Choices`, and gives `short_names`;
   - `second_look` points out the pupils who are kept but differ from the rest.
   The words that they go by are in `headers`, `wording`, `class_names` and `known_names`.
3. Proposal to class. `store.importing.import_class` saves the proposal's entries.

A row may be left out with a reason, kept but pointed out, or in doubt, which stops the import.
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
