"""The two versions of Dados that are compared: this checkout, and a release from git's history."""

import io
import subprocess
import tarfile
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.client import DOWN, ENTER, Failure

ROOT = Path(__file__).parent.parent
RELEASE = "98badc2"


@dataclass(frozen=True)
class Version:
    name: str
    root: Path
    locales: str
    keys_to_join: str
    """They take a newcomer from the lobby to the table that is waiting."""
    keys_to_pass: str

    def say(self, key: str, **values: object) -> str:
        """A sentence as this version shows it."""
        found = self._catalogue
        for part in key.split("."):
            found = found[part]
        return str(found).format(**values)

    @cached_property
    def _catalogue(self) -> dict[str, Any]:
        catalogue: dict[str, Any] = {}
        for file in (self.root / self.locales / "pt").glob("*.toml"):
            for topic, sentences in tomllib.loads(file.read_text(encoding="utf-8")).items():
                if isinstance(sentences, dict):
                    catalogue.setdefault(topic, {}).update(sentences)
        return catalogue


TODAY = Version(
    "Dados", ROOT, "server/dados_server/i18n/locales", 6 * DOWN + ENTER, f"p{DOWN}{ENTER}"
)


@contextmanager
def release() -> Iterator[Version | None]:
    """None where there is no history, as in a shallow clone."""
    try:
        archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
    except OSError as error:
        raise Failure(f"The benchmark needs git: {error}") from None
    if archive.returncode:
        yield None
        return
    with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extraction_filter = getattr(tarfile, "data_filter", None)
        files.extractall(folder)
        _fit_to_our_asyncssh(Path(folder, "server/dados_server/ssh/protocol.py"))
        yield Version(f"release {RELEASE}", Path(folder), "dados_tui/locales", ENTER, "p")


def _fit_to_our_asyncssh(protocol: Path) -> None:
    """Both versions run on the same libraries, and a channel now takes two more arguments."""
    source = protocol.read_text(encoding="utf-8")
    fitted = source.replace("allow_pty=True,", "allow_pty=True, accept_env=(), set_env={},")
    protocol.write_text(fitted, encoding="utf-8")
