"""Choose where a server listens."""

import errno
import ipaddress
import re
import socket
from dataclasses import dataclass

import psutil
from tornado.netutil import bind_sockets

from zombie_nb.engine.errors import ZombieError

_PORTS_TRIED = 50
_LAST_PORT = 65535
#: How the adapters of containers, virtual machines and VPNs are named. Phones are not on those.
_VIRTUAL = re.compile(
    r"br-|bridge|cni|docker|lx[cd]|podman|ppp|tailscale|tap|u?tun|vbox|veth|virbr|vm|wg|zt"
    r"|.*(virtual|vpn)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Address:
    """A host and port that were free a moment ago."""

    host: str
    port: int
    loopback: bool

    @property
    def names(self) -> list[str]:
        """What a browser can call the server. The first is the likeliest to work from a phone."""
        if self.host == "0.0.0.0":
            return _network_addresses(socket.AF_INET) or ["127.0.0.1"]
        if self.host == "::":
            return _network_addresses(socket.AF_INET6) or ["::1"]
        return [self.host]

    @property
    def origin(self) -> str:
        """The start of a URL that a browser can open."""
        host = self.names[0]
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


def _network_addresses(family: socket.AddressFamily) -> list[str]:
    """Read from the adapters' settings, with no packet sent. Phones seldom know a host name."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    ranked = []
    for adapter, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if adapter in up and entry.family == family:
                ip = ipaddress.ip_address(entry.address)
                if not (ip.is_loopback or ip.is_link_local):
                    ranked.append((bool(_VIRTUAL.match(adapter)), not ip.is_private, str(ip)))
    return [address for *_, address in sorted(ranked, key=lambda each: each[:2])]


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
