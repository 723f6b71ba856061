"""Choose where a server listens."""

import errno
import ipaddress
import socket
from dataclasses import dataclass

from tornado.netutil import bind_sockets

from zombie_nb.engine.errors import ZombieError

_PORTS_TRIED = 50
_LAST_PORT = 65535


@dataclass(frozen=True)
class Address:
    """A host and port that were free a moment ago."""

    host: str
    port: int
    loopback: bool

    @property
    def origin(self) -> str:
        """The start of a URL that a browser can open."""
        host = socket.gethostname() if self.host in ("0.0.0.0", "::") else self.host
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def choose_address(host: str, port: int | None, *, default_port: int) -> Address:
    """Take `port` or fail; without one, take the first free port from `default_port` up."""
    loopback = _is_loopback(host)
    if port is not None:
        if not 0 <= port <= _LAST_PORT:
            raise ZombieError(f"There is no port {port}. Give --port a number up to {_LAST_PORT}.")
        free = _probe(host, port)
        if free is None:
            raise ZombieError(
                f"Port {port} is in use or not allowed. Choose another, or leave out --port."
            )
        return Address(host, free, loopback)
    for candidate in range(default_port, min(default_port + _PORTS_TRIED, _LAST_PORT + 1)):
        if (free := _probe(host, candidate)) is not None:
            return Address(host, free, loopback)
    raise ZombieError(f"No port near {default_port} is free. Use --port 0 to take any free one.")


def _is_loopback(host: str) -> bool:
    # An empty host would quietly mean every interface.
    if not host.strip():
        raise _bad_host(host, "it is empty")
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        raise _bad_host(host, "it is not a known name or address") from error
    return all(ipaddress.ip_address(info[4][0]).is_loopback for info in found)


def _probe(host: str, port: int) -> int | None:
    """The port that binding gives (0 asks for any), or None if it is taken."""
    try:
        sockets = bind_sockets(port, host)
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, errno.EACCES):
            return None
        raise _bad_host(host, "it is not an address of this computer") from error
    if not sockets:
        raise _bad_host(host, "it is not an address of this computer")
    bound: int = sockets[0].getsockname()[1]
    for sock in sockets:
        sock.close()
    return bound


def _bad_host(host: str, why: str) -> ZombieError:
    return ZombieError(f"Cannot listen on {host!r}: {why}. Correct --host, or leave it out.")
