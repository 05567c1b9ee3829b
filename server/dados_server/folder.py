"""The data folder, and where each thing is kept in it."""

from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from dados_server.problem import Problem


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @classmethod
    def at(cls, path: Path | None) -> "DataFolder":
        return cls(path or user_data_path("dados", appauthor=False))

    @property
    def database(self) -> Path:
        return self.path / "dados.db"

    @property
    def boards(self) -> Path:
        return self.path / "boards"

    @property
    def restoring(self) -> Path:
        """This folder exists only while a restore is swapping files, or after one was cut off."""
        return self.path / "dados.restoring"

    def rescued_databases(self) -> list[Path]:
        """What servers saved when their database was deleted or replaced. The newest is last."""
        return sorted(self.path.glob("dados.rescued-*"))

    def old_copies(self) -> list[Path]:
        """What restores replaced, and databases that a server rescued. They hold names."""
        return sorted([*self.path.glob("dados.replaced-*"), *self.rescued_databases()])

    def create(self) -> "DataFolder":
        """Makes the folder if it is missing, so that only its owner can enter it."""
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise Problem("folder_unusable", path=self.path, cause=error.strerror) from error
        return self
