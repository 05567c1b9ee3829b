"""Finding one's own name in a class list by typing it."""

from collections.abc import Sequence

from dados_server.names import folded
from dados_server.store.records import Pupil


def narrowed(pupils: Sequence[Pupil], search: str) -> list[Pupil]:
    """Each word can only take names off the list.

    A child may type a middle name that the list does not keep, so after the first word, one
    that nobody has is passed over. The pupil then confirms a name, or picks among those left.
    """
    found = list(pupils)
    for index, word in enumerate(folded(search).split()):
        having = [pupil for pupil in found if _has(pupil, word, first=index == 0)]
        found = having if having or index == 0 else found
    return found


def is_exact(pupil: Pupil, search: str, pupils: Sequence[Pupil]) -> bool:
    """Whether this is the whole of one pupil's name, and the start of nobody else's."""
    typed = folded(search)
    others = (f"{folded(each.name)} " for each in pupils if each.id != pupil.id)
    return typed == folded(pupil.name) and not any(each.startswith(f"{typed} ") for each in others)


def _has(pupil: Pupil, word: str, first: bool) -> bool:
    if word.isdigit():
        return str(pupil.number) == word.lstrip("0")
    parts = folded(pupil.name).split()
    return any(part.startswith(word) for part in (parts if first else parts[1:]))
