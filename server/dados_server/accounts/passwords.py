"""Passwords and their salted hashes. The school's is in a file, and the others in the database."""

import hashlib
import hmac
import secrets
import unicodedata
from functools import lru_cache

from dados_server.folder import DataFolder
from dados_server.problem import Problem
from dados_server.secret_files import read_secret, write_secret

SHORTEST, LONGEST = 8, 200
SCRYPT_COST = (2**14, 8, 1)

_UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"


class SchoolPassword:
    """It is read each time, so a change needs no restart."""

    def __init__(self, folder: DataFolder) -> None:
        self.path = folder.path / "teacher_password"

    def is_set(self) -> bool:
        return self.path.exists()

    def read_hash(self) -> str:
        return (read_secret(self.path) or b"").decode(errors="replace").strip()

    def write_hash(self, password_hash: str) -> None:
        write_secret(self.path, f"{password_hash}\n".encode())

    def set(self, password: str) -> None:
        self.write_hash(hash_of(password))

    def set_random(self) -> str:
        self.set(password := random_password())
        return password


def random_password() -> str:
    letters = "".join(secrets.choice(_UNMISTAKABLE) for _ in range(12))
    return f"{letters[:4]}-{letters[4:8]}-{letters[8:]}"


def hash_of(password: str) -> str:
    """It is slow on purpose. It refuses a password that is too short or cannot be typed."""
    password = _normal(password)
    if not SHORTEST <= len(password) <= LONGEST:
        raise Problem("password_length", least=SHORTEST, most=LONGEST)
    if not password.isprintable():
        raise Problem("password_untypable")
    salt = secrets.token_bytes(16)
    return _written(salt, _scrypt(password, salt, *SCRYPT_COST))


def matches(password: str, password_hash: str) -> bool:
    """It is slow on purpose."""
    try:
        _, n, r, p, salt, digest = password_hash.split("$")
        attempt = _scrypt(_normal(password), bytes.fromhex(salt), int(n), int(r), int(p))
        return hmac.compare_digest(attempt, bytes.fromhex(digest))
    except (ValueError, TypeError, OverflowError):
        raise Problem("password_unusable") from None


@lru_cache(maxsize=1024)  # Every question about a teacher's rights comes here.
def stamp_of(password_hash: str) -> str:
    """It tells one hash from another, and is of no use for guessing the password."""
    return password_hash and hashlib.sha256(password_hash.encode()).hexdigest()[:16]


def _written(salt: bytes, digest: bytes) -> str:
    return "$".join(map(str, ["scrypt", *SCRYPT_COST, salt.hex(), digest.hex()]))


def _normal(password: str) -> str:
    """SSH sends passwords in NFKC form. Spaces at the ends are taken as a typing mistake."""
    return unicodedata.normalize("NFKC", password).strip()


def _scrypt(password: str, salt: bytes, n: int, r: int, p: int) -> bytes:
    return hashlib.scrypt(password.encode(), salt=salt, n=n, r=r, p=p, maxmem=2**28, dklen=32)
