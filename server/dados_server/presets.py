"""Ready-made boards and rules for each school year. The catalogues say what each practises."""

from enum import StrEnum

from dados_server.boards.shelf import DEFAULT_BOARD, shipped_board
from dados_server.rules.options import Options, Rule
from dados_server.rules.setup import Setup


class Preset(StrEnum):
    ANO2 = "ano2"
    ANO3 = "ano3"
    ANO4 = "ano4"
    ANO5 = "ano5"
    ANO6 = "ano6"
    SOMAS = "somas"

    @property
    def setup(self) -> Setup:
        """Its board is the one that comes with Dados, even if a school has one of that name."""
        board, options = _BOARDS_AND_OPTIONS[self]
        return Setup(shipped_board(board), options)


PAPER_GAME = Preset.ANO3

# Tuned with `dados simulate --shares`; docs/contributors/rules.md has the figures.
_BOARDS_AND_OPTIONS = {
    Preset.ANO2: ("ano2", Options(ops="+-", sides=10, rounds=8)),
    Preset.ANO3: (DEFAULT_BOARD, Options()),
    Preset.ANO4: ("ano4", Options(sides=10)),
    Preset.ANO5: ("ano5", Options(ops="+-x:", sides=8, rounds=12)),
    Preset.ANO6: ("ano6", Options(ops="+-x:", sides=12, rounds=12)),
    Preset.SOMAS: ("somas", Options(rule=Rule.ANY, sum_cap=2, rounds=8)),
}


def preset_of(setup: Setup) -> Preset | None:
    """None if anything in it has been changed. So a preset needs no storing."""
    return next(
        (
            preset
            for preset, (_, options) in _BOARDS_AND_OPTIONS.items()
            if options == setup.options and preset.setup == setup
        ),
        None,
    )
