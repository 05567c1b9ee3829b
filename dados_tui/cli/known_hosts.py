"""`dados known-hosts`: the lines that spare pupils the question about a fingerprint."""

from typing import Annotated

import typer

from dados_server.folder import DataFolder
from dados_tui.cli.common import DataDir


def command(
    names: Annotated[
        list[str], typer.Argument(metavar="NAME...", help="Each name or address that pupils type.")
    ],
    port: Annotated[
        int | None,
        typer.Option(metavar="N", help="The port that pupils use. Default: the server's."),
    ] = None,
    data_dir: DataDir = None,
) -> None:
    """Print the lines to add to ssh_known_hosts on the lab's machines."""
    from dados_server.settings import host_name, load_settings
    from dados_server.ssh.host_keys import known_hosts_lines

    folder = DataFolder.at(data_dir)
    settings = load_settings(folder, port=port)
    checked = [host_name(name, "NAME") for name in names]
    print(*known_hosts_lines(folder, checked, settings.port), sep="\n")
