"""`dados serve`: the game, for everyone who connects over SSH or with a browser."""

import shlex
import sys
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING, Annotated

import typer

from dados_server.folder import DataFolder
from dados_server.i18n.connecting import ssh_command, web_address
from dados_server.i18n.translator import Language, Translator
from dados_server.problem import Problem
from dados_tui.cli.common import DataDir, Lang, Seed

if TYPE_CHECKING:
    from dados_server.settings import Settings


def command(
    host: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="The address to listen on. Default: all of them."),
    ] = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", help="The port to listen on. Default: 2222.")
    ] = None,
    web_port: Annotated[
        int | None,
        typer.Option(metavar="N", help="Also serve browsers, on this port. Default: off."),
    ] = None,
    allow: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CIDR",
            help="Let in only this network; may be repeated. Default: all private addresses.",
        ),
    ] = None,
    public_name: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The name that pupils type. Default: the address."),
    ] = None,
    data_dir: DataDir = None,
    lang: Lang = None,
    seed: Seed = None,
) -> None:
    """Start the server that pupils reach with ssh. Ctrl+C stops it."""
    if sys.platform == "win32":
        raise Problem("serve_on_windows")
    import asyncio

    from dados_server.settings import load_settings

    folder = DataFolder.at(data_dir)
    flags = {"host": host, "port": port, "allow": allow or None, "public_name": public_name}
    settings = load_settings(folder, lang=lang, seed=seed, web_port=web_port, **flags)
    asyncio.run(_serve(folder, settings))


async def _serve(folder: DataFolder, settings: "Settings") -> None:
    from dados_server.ssh import process
    from dados_server.ssh.listener import Listener
    from dados_server.ssh.logs import start_logging
    from dados_tui.cli.hosting import open_host

    log = start_logging()
    say = Translator(Language(settings.lang))
    process.allow_open_files(4 * settings.connections)
    told_to_stop = process.stop_signal()
    async with open_host(folder, settings) as host, AsyncExitStack() as listeners:
        listener = Listener(
            settings, folder, host.make_app, host.run_command, say, host.read_accounts
        )
        await listener.start()
        listeners.push_async_callback(listener.stop)
        address, url = settings.public_name or process.own_address(settings.host), None
        if settings.web_port is not None:
            from dados_server.web.listener import WebListener  # It is slow to import aiohttp.

            web = WebListener(settings, folder.path, host.school, listener.admission)
            await web.start()
            listeners.push_async_callback(web.stop)
            url = web_address(address, web.port, secure=web.is_secure)
            log.info("web host=%s port=%d", settings.host or "*", web.port)
        host.announce(address, listener.port, url)
        _welcome(say, folder, address, listener.port, url)
        log.info("listening host=%s port=%d", settings.host or "*", listener.port)
        await told_to_stop.wait()
        log.info("stopping")
    log.info("stopped")


def _welcome(say: Translator, folder: DataFolder, address: str, port: int, url: str | None) -> None:
    from dados_server.accounts.passwords import SchoolPassword

    for who, user in (("pupils", ""), ("teacher", "professor"), ("projector", "projetor")):
        print(say(f"serve.{who}", command=ssh_command(address, port, user)))
    if url:
        print(say("serve.browser", address=url))
    print(say("serve.folder", path=folder.path))
    password = SchoolPassword(folder)
    if not password.is_set():
        change = f"dados teacher set-password --data-dir {shlex.quote(str(folder.path.resolve()))}"
        if sys.stdout.isatty():
            print(say("serve.new_password", password=password.set_random(), command=change))
        else:  # A password that is printed here would end up in a log.
            print(say("serve.no_password", command=change))
    sys.stdout.flush()
