"""The keys by which lab machines recognise this server. They are made once and kept."""

from pathlib import Path

import asyncssh

from dados_server.folder import DataFolder
from dados_server.problem import Problem
from dados_server.secret_files import read_secret, write_secret

_FILES = {"ssh-ed25519": "ssh_host_ed25519_key", "ssh-rsa": "ssh_host_rsa_key"}
RSA_BITS = 3072


def host_keys(folder: DataFolder) -> list[asyncssh.SSHKey]:
    """Reads the keys, and makes any that is missing. A damaged one is never replaced."""
    return [
        _read(folder.path / name) or _make(folder.path / name, algorithm)
        for algorithm, name in _FILES.items()
    ]


def known_hosts_lines(folder: DataFolder, names: list[str], port: int) -> list[str]:
    keys = [key for name in _FILES.values() if (key := _read(folder.path / name))]
    if not keys:
        raise Problem("no_host_keys", path=folder.path)
    # OpenSSH looks names up in lower case.
    hosts = ",".join(name if port == 22 else f"[{name}]:{port}" for name in names).lower()
    return [" ".join([hosts, *key.export_public_key().decode().split()[:2]]) for key in keys]


def _read(path: Path) -> asyncssh.SSHKey | None:
    data = read_secret(path)
    if data is None:
        return None
    try:
        # The check is for keys from strangers, and would add a third of a second to each start.
        return asyncssh.import_private_key(data, unsafe_skip_rsa_key_validation=True)
    except ValueError as error:
        raise Problem("host_key_damaged", path=path) from error


def _make(path: Path, algorithm: str) -> asyncssh.SSHKey:
    if algorithm == "ssh-rsa":
        key = asyncssh.generate_private_key(algorithm, key_size=RSA_BITS)
    else:
        key = asyncssh.generate_private_key(algorithm)
    write_secret(path, key.export_private_key())
    return key
