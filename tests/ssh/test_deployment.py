"""`ssh dados.school.lan`, literally: port 22, no user name, no question."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.ssh.toy import PROGRAM
from tests.terminal import DADOS, Terminal

pytestmark = pytest.mark.slow

SERVICE = Path(__file__).parents[2] / "server" / "dados.service"
NAMESPACES = ["unshare", "--user", "--map-root-user", "--net", "--mount"]

# Runs in the pupil's namespace, and starts the server in another, with a cable between the two.
# Neither has any other link. The server keeps only the capability that the service gives it.
LAB = r"""
set -e
scratch=$1; shift
unshare --net sh -c '
    touch "$0/plugged"
    until ip link set server up 2>/dev/null; do sleep 0.02; done
    ip address add 10.0.0.1/24 dev server
    exec setpriv --bounding-set=-all,+net_bind_service --inh-caps=-all --no-new-privs \
        "$@" serve --data-dir "$0/data"
' "$scratch" "$@" >"$scratch/log" 2>&1 </dev/null &
server=$!
trap 'kill $server; cat "$scratch/log"' EXIT
until [ -e "$scratch/plugged" ]; do sleep 0.02; done
ip link add name pupil type veth peer name server netns $server
ip address add 10.0.0.2/24 dev pupil
ip link set pupil up

mkdir "$scratch/ssh" "$scratch/empty"
"$@" known-hosts dados.school.lan --data-dir "$scratch/data" >"$scratch/ssh/ssh_known_hosts"
echo "10.0.0.1 dados.school.lan" >"$scratch/hosts"
mount --bind "$scratch/hosts" /etc/hosts
mount --bind "$scratch/ssh" /etc/ssh
if [ -d ~root/.ssh ]; then mount --bind "$scratch/empty" ~root/.ssh; fi
until grep -q listening "$scratch/log"; do kill -0 $server; sleep 0.02; done

ssh dados.school.lan
"""


def skip_without(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"not installed: {', '.join(missing)}")


def test_systemd_accepts_the_service(tmp_path):
    skip_without("systemd-analyze")
    unit = tmp_path / SERVICE.name
    unit.write_text(SERVICE.read_text().replace("/opt/dados/bin/dados", DADOS))
    result = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert result.returncode == 0 and SERVICE.name not in result.stderr, result.stderr


def test_the_literal_command_between_two_network_namespaces(folder, tmp_path):
    skip_without("unshare", "setpriv", "ip", "ssh")
    probe = "ip link add name one type veth peer name two && mount --bind /dev/null /etc/hosts"
    trial = subprocess.run([*NAMESPACES, "sh", "-c", probe], capture_output=True, text=True)
    if trial.returncode:
        pytest.skip(f"namespaces are not allowed here: {trial.stderr.strip()}")
    (folder.path / "dados.toml").write_text("port = 22")
    lab = [*NAMESPACES, "sh", "-c", LAB, "lab", tmp_path, *PROGRAM]
    with Terminal(lab, env={"SSH_AUTH_SOCK": None}) as terminal:
        terminal.wait_for("toy pupil")
        terminal.press("ctrl+d")
        assert terminal.wait_exit() == 0
    log = (tmp_path / "log").read_text()
    assert re.search(r"escrevem: +ssh 10\.0\.0\.1$", log, re.MULTILINE)
    assert "login id=1 address=10.0.0.2 role=pupil" in log
