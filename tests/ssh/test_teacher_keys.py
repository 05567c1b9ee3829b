from datetime import UTC, datetime

import asyncssh
import pytest

from dados_server.ssh.teacher_keys import keys_for

NOW = datetime(2027, 1, 15, 12, tzinfo=UTC).timestamp()


def public(key):
    return key.export_public_key().decode().strip()


@pytest.fixture
def key():
    return asyncssh.generate_private_key("ssh-ed25519")


@pytest.fixture
def options_of(tmp_path, key):
    """What asyncssh is left to enforce, or None if the key cannot log in."""
    colleague = asyncssh.generate_private_key("ssh-ed25519")

    def options_of(line, address="10.1.2.3"):
        file = tmp_path / "teacher_keys"
        file.write_text(f"{line.replace('KEY', public(key))}\n{public(colleague)}\n", "utf-8")
        keys = keys_for(file, address, NOW)
        assert keys.validate(colleague.convert_to_public(), address, address) == {}
        return keys.validate(key.convert_to_public(), address, address)

    return options_of


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("KEY portátil da Conceição", {}),
        ('expiry-time="20270117" KEY', {}),
        ('Expiry-Time="202701151201Z"\tKEY', {}),
        ('from="10.1.0.0/16,!10.1.2.4" KEY', {}),
        ('from="fd00:*,10.1.?.*" KEY', {}),
        ('no-port-forwarding,no-X11-forwarding,permitopen="a:1",environment="A=b" KEY', {}),
        ("restrict KEY", {"no-pty": True}),
        ("restrict,pty KEY", {}),
        ("pty,NO-PTY KEY", {"no-pty": True}),
        ('command="report \\"4 B\\", x" KEY', {"command": 'report "4 B", x'}),
        ('expiry-time="20270114" KEY', None),
        ('expiry-time="20270115115959Z" KEY', None),
        ('expiry-time="20300101",expiry-time="20200101" KEY', None),
        ('from="10.2.0.0/16" KEY', None),
        ('from="*,!10.1.2.3" KEY', None),
        ("cert-authority KEY", None),
    ],
)
def test_options_are_honoured(options_of, caplog, line, left):
    assert options_of(line) == left
    assert "refused" not in caplog.text
    assert ("expired line=1" in caplog.text) == ("expiry" in line and left is None)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("verify-required KEY", "cannot honour the option verify-required"),
        ('expirytime="20200101" KEY', "cannot honour the option expirytime"),
        ('expiry-time="2020-01-01" KEY', "must be YYYYMMDD"),
        ('expiry-time="20301301" KEY', "must be YYYYMMDD"),
        ("expiry-time KEY", "needs a value"),
        ('command="" KEY', "needs a value"),
        ('pty="no" KEY', "takes no value"),
        ('from="*",from="10.9.9.9" KEY', "twice"),
        ('from="*,!*.lab.school" KEY', "no names"),
        ('principals="rita" KEY', "needs cert-authority"),
        ('from="10.1.2.3 KEY', "expected options"),
        ('no-pty expiry-time="20200101" KEY', "expected options"),
        ("ssh-ed25519 AAAAC3Nz", "damaged"),
        ("ssh-ed25519 AAAAç", "damaged"),
        ("-----BEGIN OPENSSH PRIVATE KEY-----", "expected options"),
    ],
)
def test_a_line_that_cannot_be_honoured_is_refused_and_logged_once(options_of, caplog, line, cause):
    for _ in range(2):
        assert options_of(f"{line} Rita") is None
    [entry] = caplog.messages
    assert "line=1" in entry and cause in entry and "Rita" not in entry


async def test_an_expired_key_does_not_log_in(lab, folder, key):
    (folder.path / "teacher_keys").write_text(f'expiry-time="20200101" {public(key)}')
    with pytest.raises(asyncssh.PermissionDenied):
        await lab.connect("professor", client_keys=[key])


async def test_a_restricted_key_gets_only_its_command(lab, folder, key):
    line = f'restrict,from="127.0.0.1",command="only this" {public(key)}'
    (folder.path / "teacher_keys").write_text(line)
    connection = await lab.connect("professor", client_keys=[key])
    assert (await connection.run("cat 9")).stderr == "no only this\n"
    connection = await lab.connect("professor", client_keys=[key])
    with pytest.raises(asyncssh.ChannelOpenError, match="PTY"):
        await connection.run(term_type="xterm")


async def test_a_certificate_needs_a_listed_principal(lab, folder, key):
    authority = asyncssh.generate_private_key("ssh-ed25519")
    line = f'cert-authority,principals="staff" {public(authority)}'
    (folder.path / "teacher_keys").write_text(line)
    staff, guest = (
        [(key, authority.generate_user_certificate(key, "id", principals=[name]))]
        for name in ("staff", "guest")
    )
    await lab.connect("professor", client_keys=staff)
    with pytest.raises(asyncssh.PermissionDenied):
        await lab.connect("professor", client_keys=guest)
