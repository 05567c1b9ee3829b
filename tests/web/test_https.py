import asyncio
import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from dados_server.i18n.translator import Language, Translator
from dados_server.problem import Problem
from dados_server.web import connection, tls
from tests.ssh.lab import until

HTTPS = {"web_cert": "cert.pem", "web_key": "key.pem"}


def write_key(path, password=None):
    key = ec.generate_private_key(ec.SECP256R1())
    locked = serialization.BestAvailableEncryption(password) if password else None
    form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    path.write_bytes(key.private_bytes(*form, locked or serialization.NoEncryption()))
    return key


@pytest.fixture
def trusting(tmp_path):
    """Writes a certificate and its key, and gives a client's context that trusts them."""
    key, now = write_key(tmp_path / "key.pem"), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=dados")
    names = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(1))
    certificate = builder.add_extension(names, critical=False).sign(key, hashes.SHA256())
    (tmp_path / "cert.pem").write_bytes(certificate.public_bytes(serialization.Encoding.PEM))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_verify_locations(tmp_path / "cert.pem")
    return context


async def test_the_page_and_the_socket_work_over_https(site, trusting):
    await site.start(**HTTPS)
    assert (await site.get(ssl=trusting)).cookies["dados"]["secure"]
    await site.tab(name="Ana", ssl=trusting)
    await site.listener.stop()
    await until(lambda: not site.admission)


@pytest.mark.parametrize("opening", [b"", b"\x16\x03", b"GET / HTTP/1.1\r\n\r\n"])
async def test_a_handshake_that_fails_or_stalls_gives_its_place_back(
    site, trusting, monkeypatch, opening, caplog
):
    monkeypatch.setattr(connection, "REQUEST_SECONDS", 0.2)
    await site.start(**HTTPS)
    reader, _ = await site.tcp(opening)
    await asyncio.gather(reader.read(), return_exceptions=True)
    await until(lambda: not site.admission)
    assert caplog.text == ""


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"web_key": ""}, "needs both web_cert and web_key"),
        ({"web_key": "lost.pem"}, "lost.pem: No such file"),
        ({"web_cert": "key.pem"}, "key.pem is not a certificate"),
        ({"web_key": "cert.pem"}, "cert.pem is not a private key"),
        ({"web_key": "other.pem"}, "other.pem is not the key of the certificate"),
        ({"web_key": "locked.pem"}, "locked.pem needs a passphrase"),
    ],
)
async def test_a_bad_file_is_named(site, trusting, tmp_path, change, said):
    write_key(tmp_path / "other.pem")
    write_key(tmp_path / "locked.pem", b"giz")
    with pytest.raises(Problem) as caught:
        await site.start(**HTTPS | change)
    assert said in Translator(Language.EN).explain(caught.value)


async def test_a_certificate_that_has_expired_is_logged(site, trusting, monkeypatch, caplog):
    class InAWeek(datetime):
        @staticmethod
        def now(zone):
            return datetime.now(zone) + timedelta(7)

    monkeypatch.setattr(tls, "datetime", InAWeek)
    await site.start(**HTTPS)
    assert "web-cert-out-of-date" in caplog.text
