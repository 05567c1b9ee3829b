"""The one kind of error that is meant for a person."""


class Problem(Exception):
    """A code with values. Whoever shows it puts it into the reader's language."""

    def __init__(self, code: str, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.values = values
