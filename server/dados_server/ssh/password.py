"""The teacher's password: its salted hash on disk, and the pace at which it may be guessed."""

import asyncio
import hashlib
import hmac
import logging
import secrets
import time
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from dados_server.folder import DataFolder
from dados_server.problem import Problem
from dados_server.ssh.secret_files import read_secret, write_secret

log = logging.getLogger(__name__)

SHORTEST, LONGEST = 8, 200
SCRYPT_COST = (2**14, 8, 1)
DELAYS = (0.0, 0.5, 1.0, 2.0, 4.0)
"""The seconds to wait before a check, for each count of recent wrong passwords from an address."""
FORGET_SECONDS = 300

_UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"


class TeacherPassword:
    def __init__(self, folder: DataFolder) -> None:
        self._path = folder.path / "teacher_password"

    def is_set(self) -> bool:
        return self._path.exists()

    def set(self, password: str) -> None:
        password = _normal(password)
        if not SHORTEST <= len(password) <= LONGEST:
            raise Problem("password_length", least=SHORTEST, most=LONGEST)
        if not password.isprintable():
            raise Problem("password_untypable")
        salt = secrets.token_bytes(16)
        parts = ["scrypt", *SCRYPT_COST, salt.hex(), _scrypt(password, salt, *SCRYPT_COST).hex()]
        write_secret(self._path, "$".join(map(str, parts)).encode() + b"\n")

    def set_random(self) -> str:
        letters = "".join(secrets.choice(_UNMISTAKABLE) for _ in range(12))
        password = f"{letters[:4]}-{letters[4:8]}-{letters[8:]}"
        self.set(password)
        return password

    def matches(self, password: str) -> bool:
        """It is slow on purpose. It reads the file each time, so a change needs no restart."""
        try:
            _, n, r, p, salt, digest = (read_secret(self._path) or b"").decode().split("$")
            attempt = _scrypt(_normal(password), bytes.fromhex(salt), int(n), int(r), int(p))
            return hmac.compare_digest(attempt, bytes.fromhex(digest))
        except (Problem, ValueError, TypeError):
            log.error("password-unusable file=%s (run: dados teacher set-password)", self._path)
            return False


class PasswordChecker:
    """Slows guessing down without ever locking an address out: the teacher may share it."""

    def __init__(self, password: TeacherPassword) -> None:
        self.password = password
        self._failures: dict[str, tuple[int, float]] = {}
        # One thread, so that a flood of guesses takes one core and 16 MB, and no more.
        self._hasher = ThreadPoolExecutor(1, thread_name_prefix="scrypt")

    async def check(self, address: str, attempt: str) -> bool:
        # It counts as wrong until found right, and the wait comes first, so hanging up does not
        # get round it. Many connections wait side by side, and then queue for the one hasher.
        await asyncio.sleep(DELAYS[min(self._count_failure(address), len(DELAYS) - 1)])
        loop = asyncio.get_running_loop()
        right = await loop.run_in_executor(self._hasher, self.password.matches, attempt)
        if right:
            self._failures.pop(address, None)
        return right

    def _count_failure(self, address: str) -> int:
        """Counts a wrong password, and returns how many the address had sent before it."""
        now = time.monotonic()
        self._failures = {
            each: (count, last)
            for each, (count, last) in self._failures.items()
            if now - last < FORGET_SECONDS
        }
        count, _ = self._failures.get(address, (0, now))
        self._failures[address] = (count + 1, now)
        return count

    def close(self) -> None:
        self._hasher.shutdown(wait=False, cancel_futures=True)


def _normal(password: str) -> str:
    """SSH sends passwords in NFKC form. Spaces at the ends are taken as a typing mistake."""
    return unicodedata.normalize("NFKC", password).strip()


def _scrypt(password: str, salt: bytes, n: int, r: int, p: int) -> bytes:
    return hashlib.scrypt(password.encode(), salt=salt, n=n, r=r, p=p, maxmem=2**28, dklen=32)
