"""`dados teacher`: the teacher's login."""

import sys

import typer

from dados_server.folder import DataFolder
from dados_server.problem import Problem
from dados_tui.cli.common import DataDir, shell_translator

command = typer.Typer(help="Manage the teacher's login.", no_args_is_help=True)


@command.command("set-password")
def set_password(data_dir: DataDir = None) -> None:
    """Set the teacher's password. It takes effect at once, with no restart.

    It is asked for twice, or read from standard input when that is not a terminal.
    """
    from getpass import getpass

    from dados_server.ssh.password import TeacherPassword
    from dados_server.text_files import decode

    say = shell_translator()
    if sys.stdin.isatty():
        password = getpass(say("password.ask"))
        if getpass(say("password.again")) != password:
            raise Problem("passwords_differ")
    else:
        password = decode(sys.stdin.buffer.read(4096))
    folder = DataFolder.at(data_dir).create()
    TeacherPassword(folder).set(password)
    print(say("password.changed", path=folder.path))
