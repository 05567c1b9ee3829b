"""Letters are both keys and text, because a child may spell a number out.

D begins "doze" and N begins "nove", so neither may do anything that counts by itself. Such a letter
is a request: it stands at the end of the answer field, and confirming carries it out. No clock is
involved, so it does not matter how slowly the child types.
"""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from dados_server.rules.options import Options, Rule
from dados_server.sessions.notes import Guidance, Tone, note


class Key(StrEnum):
    SUM = "s"
    HINT = "d"
    PASS = "p"
    DONT_KNOW = "n"
    SHEET = "f"
    OPTIONS = "o"


class TurnKeys(NamedTuple):
    offered: frozenset[Key]  # What to show as keys or buttons.
    shortcuts: frozenset[Key]  # These act at once.
    requests: frozenset[Key]  # These wait in the field.


def turn_keys(options: Options, *, asked: bool, alongside: bool, in_a_sum: bool) -> TurnKeys:
    """`asked` means that the coach has asked a question, and `alongside` an opponent's roll."""
    offered, shortcuts, requests = set(), {Key.SHEET, Key.OPTIONS}, set()
    if not alongside:
        requests.add(Key.HINT)
    if asked:
        offered.add(Key.DONT_KNOW)
        requests.add(Key.DONT_KNOW)
    elif not alongside:
        # Giving up asks first, so N need not wait. S acts even if only to say why there is no sum.
        shortcuts |= {Key.SUM, Key.PASS, Key.DONT_KNOW}
        offered |= {Key.PASS, Key.DONT_KNOW}
        if options.hints:
            offered.add(Key.HINT)
        if options.rule is not Rule.PASS and not in_a_sum:
            offered.add(Key.SUM)
    return TurnKeys(frozenset(offered), frozenset(shortcuts), frozenset(requests))


def split_request(text: str, possible: Collection[Key]) -> tuple[str, Key | None]:
    """The answer in `text`, and the request that it ends with. Typing a number on withdraws one."""
    letters = {each.lower() for each in text if each.isalpha()}
    key = next((each for each in possible if letters == {each}), None)
    if key is None:
        return text, None
    answer = "".join(each for each in text if not each.isalpha()).lstrip()
    return answer, key if text[-1].isalpha() else None


def ask_to_confirm(request: Key) -> Guidance:
    code = "play.confirm_hint" if request is Key.HINT else "play.confirm_dont_know"
    return Guidance((note(code),), Tone.TIP)
