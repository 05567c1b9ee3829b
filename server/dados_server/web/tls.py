"""Loads the certificate for HTTPS, or says which file is wrong."""

import logging
import ssl
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NoReturn

from cryptography import x509

from dados_server.problem import Problem
from dados_server.settings import Settings

log = logging.getLogger(__name__)


def tls_context(settings: Settings, folder: Path) -> ssl.SSLContext | None:
    """A relative path is inside the data folder."""
    if not settings.web_cert and not settings.web_key:
        return None
    if not settings.web_cert or not settings.web_key:
        raise Problem("web_cert_and_key")
    cert, key = folder / settings.web_cert, folder / settings.web_key
    for path in (cert, key):
        _require_readable(path)
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_verify_locations(cert)
    except ssl.SSLError as error:
        raise Problem("web_cert_unusable", path=cert) from error

    def refuse_to_ask() -> NoReturn:
        raise Problem("web_key_has_password", path=key)

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(cert, key, password=refuse_to_ask)
    except ssl.SSLError as error:
        if error.reason in ("KEY_VALUES_MISMATCH", "NO_CERTIFICATE_ASSIGNED"):
            raise Problem("web_key_mismatch", key=key, cert=cert) from error
        if error.reason and error.reason.endswith(("TOO_SMALL", "TOO_WEAK")):
            raise Problem("web_cert_weak", path=cert) from error
        raise Problem("web_key_unusable", path=key) from error
    _warn_if_out_of_date(cert)
    return context


def _warn_if_out_of_date(path: Path) -> None:
    """It is not refused, since that would stop SSH too."""
    with suppress(ValueError):  # OpenSSL reads some forms that this library does not.
        certificate = x509.load_pem_x509_certificates(path.read_bytes())[0]
        start, end = certificate.not_valid_before_utc, certificate.not_valid_after_utc
        if not start <= datetime.now(UTC) <= end:
            log.warning(
                "web-cert-out-of-date (browsers accept it only from %s to %s)",
                start.date(),
                end.date(),
            )


def _require_readable(path: Path) -> None:
    """OpenSSL's own error does not say which of the two files it could not read."""
    try:
        path.open("rb").close()
    except OSError as error:
        raise Problem("server_cannot_read", path=path, cause=error.strerror) from error
