"""Tells who on a new class list is who in the class, so that each keeps their own history.

Names decide. A number only settles a doubt, and only if the class has not been renumbered.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher

from dados_server.names import folded
from dados_server.roster.entry import Entry
from dados_server.roster.short_names import without_leaver_mark, words_of
from dados_server.store.records import Pupil

_TYPING_SLIP = 0.88  # Two spellings of one name are at least this alike.


@dataclass
class Matching:
    pairs: dict[Entry, Pupil] = field(default_factory=dict)
    # It lists the entries that each pupil could be.
    doubts: dict[Pupil, list[Entry]] = field(default_factory=dict)

    def undecided(self, pupils: Sequence[Pupil]) -> list[Pupil]:
        decided = {*self.pairs.values(), *self.doubts}
        return [pupil for pupil in pupils if pupil not in decided]


def match(pupils: Sequence[Pupil], entries: Sequence[Entry]) -> Matching:
    """Among pupils with an equal claim to an entry, the earlier one gets it."""
    stored = {replace(pupil, name=without_leaver_mark(pupil.name)): pupil for pupil in pupils}
    found = _match(list(stored), entries)
    return Matching(
        {entry: stored[pupil] for entry, pupil in found.pairs.items()},
        {stored[pupil]: candidates for pupil, candidates in found.doubts.items()},
    )


def _match(pupils: Sequence[Pupil], entries: Sequence[Entry]) -> Matching:
    found = Matching()
    by_name = defaultdict(list)
    for entry in entries:
        for key in {folded(entry.name), *_keys(_full(entry))}:
            by_name[key].append(entry)

    def candidates(pupil: Pupil) -> list[Entry]:
        near = dict.fromkeys(by_name[folded(pupil.name)] + by_name[_keys(pupil.name)[0]])
        return [entry for entry in near if entry not in found.pairs and _fits(pupil, entry)]

    # A name with a middle name in it says more, so it chooses first.
    pupils = sorted(pupils, key=lambda pupil: -len(pupil.name.split()))
    for _ in range(2):  # The first round's pairs leave fewer candidates for the second.
        for pupil in found.undecided(pupils):
            if len(fitting := candidates(pupil)) == 1:
                found.pairs[fitting[0]] = pupil
    _match_shortened(found.undecided(pupils), entries, found)

    renumbered = any(entry.number != pupil.number for entry, pupil in found.pairs.items())
    unmoved = [entry.number for entry in found.pairs]
    by_number = {entry.number: entry for entry in entries}
    for pupil in found.undecided(pupils):
        holder = by_number.get(pupil.number)
        if holder is None or not _resembles(pupil, holder):
            continue
        same_long_name = holder.name == pupil.name and len(pupil.name.split()) > 2
        rivals = [entry for entry in candidates(pupil) if entry != holder]
        settled = not renumbered and all(_apart(holder, rival, unmoved) for rival in rivals)
        if same_long_name or settled:
            found.pairs.setdefault(holder, pupil)

    for pupil in found.undecided(pupils):
        if fitting := candidates(pupil):
            found.doubts[pupil] = fitting
    return found


def _match_shortened(pupils: Sequence[Pupil], entries: Sequence[Entry], found: Matching) -> None:
    """The list may say less than the class does: Ana Lopes, for Ana Sofia Lopes."""
    by_name = defaultdict(list)
    for pupil in pupils:
        for key in set(_keys(pupil.name)):
            by_name[key].append(pupil)
    for entry in entries:
        if entry in found.pairs:
            continue
        near = by_name[_keys(_full(entry))[0]]
        longer = [pupil for pupil in near if _within(_full(entry), pupil.name)]
        if any(_fits(pupil, entry) for pupil in longer):
            continue  # The name is the very same, and other entries fit it as well.
        longer = found.undecided(longer) if longer else []
        if len(longer) == 1:
            found.pairs[entry] = longer[0]
        else:
            found.doubts.update({pupil: [entry] for pupil in longer})


def _apart(one: Entry, other: Entry, unmoved: Sequence[int]) -> bool:
    """With nobody between two namesakes, the newcomer may have pushed the other along."""
    low, high = sorted((one.number, other.number))
    return any(low < number < high for number in unmoved)


def _fits(pupil: Pupil, entry: Entry) -> bool:
    return folded(pupil.name) == folded(entry.name) or _within(pupil.name, _full(entry))


def _resembles(pupil: Pupil, entry: Entry) -> bool:
    if _within(pupil.name, _full(entry)) or _within(_full(entry), pupil.name):
        return True
    old, new = folded(pupil.name), folded(entry.name)
    same_ending = old.split()[0][-1] == new.split()[0][-1]  # Paulo is not a misspelt Paula.
    return same_ending and SequenceMatcher(None, old, new).ratio() >= _TYPING_SLIP


def _within(short: str, long: str) -> bool:
    """Whether the words or initials of `short` stand in `long`, in order, from its first word."""
    first, *wanted = words_of(folded(short))
    start, *rest = words_of(folded(long))
    remaining = iter(rest)
    return first == start and all(
        any(_stands_for(word, other) for other in remaining) for word in wanted
    )


def _stands_for(word: str, whole: str) -> bool:
    return word == whole or (word.endswith(".") and whole.startswith(word[:-1]))


def _keys(name: str) -> tuple[str, str]:
    """The first and last name, and the first alone: what a list may have cut it down to."""
    first, *rest = folded(name).split()
    return " ".join([first, *rest[-1:]]), first


def _full(entry: Entry) -> str:
    return entry.full_name or entry.name
