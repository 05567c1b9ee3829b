"""Keys that were meant for an opponent's roll, and come after the pupil's own turn has begun."""


class LateAnswer:
    """It lasts until the pupil rolls. There is no time limit, since a child may type very slowly.

    Nothing can be answered before the roll, so it is enough that no key of the answer rolls.
    """

    def __init__(self, *, is_begun: bool, is_half_typed: bool, has_spaces: bool) -> None:
        self.was_begun = is_begun  # The pupil should be told that it no longer counts.
        self._has_spaces = has_spaces  # It is a written calculation, and not a bare result.
        self._is_open = self._may_take_a_space = is_half_typed

    def take_text(self, text: str) -> None:
        """A stray letter does not begin an answer."""
        if self.was_begun or not text.isalpha():
            self.was_begun = self._is_open = self._may_take_a_space = True

    def takes_enter(self) -> bool:
        """One Enter ends the answer, so the next one rolls."""
        was_open, self._is_open = self._is_open, False
        return was_open

    def takes_space(self) -> bool:
        """Nobody writes two spaces running, so the second one rolls."""
        takes = self._is_open and self._has_spaces and self._may_take_a_space
        self._may_take_a_space = False
        return takes
