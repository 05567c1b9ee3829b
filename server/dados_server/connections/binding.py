"""Opens a listening socket, or says why it cannot."""

import errno
import socket

from dados_server.problem import Problem


def bind(host: str, port: int, flag: str) -> socket.socket:
    """There is one socket, so that port 0 gives one port. With no host it takes IPv4 and IPv6.

    `flag` is the option with which the user can choose another port.
    """
    try:
        if not host and socket.has_dualstack_ipv6():
            return socket.create_server(("", port), family=socket.AF_INET6, dualstack_ipv6=True)
        found = socket.getaddrinfo(host or "0.0.0.0", port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        return socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        match getattr(error, "errno", None):
            case errno.EADDRINUSE:
                raise Problem("port_busy", port=port, flag=flag) from error
            case errno.EACCES:
                raise Problem("port_privileged", port=port, flag=flag) from error
        raise Problem("cannot_listen", host=host, port=port, cause=error) from error
