"""A pupil on a class list that is ready to be saved."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Entry:
    number: int
    name: str
    # Never stored: it only helps to recognise a pupil who is already in the class.
    full_name: str = field(default="", compare=False, repr=False)
