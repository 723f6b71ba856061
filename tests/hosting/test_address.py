import errno
import socket
from types import SimpleNamespace

import pytest

from zombie_nb.engine.errors import ZombieError
from zombie_nb.hosting import address
from zombie_nb.hosting.address import Address, choose_address


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


def raising(error):
    def refuse(*_, **__):
        raise error

    return refuse


def test_a_busy_default_port_gives_way_to_a_free_one(busy_port):
    chosen = choose_address("127.0.0.1", None, default_port=busy_port)
    assert chosen.port > busy_port
    assert chosen.loopback


def test_a_busy_port_that_was_asked_for_is_an_error(busy_port):
    with pytest.raises(ZombieError, match=f"Port {busy_port} is in use"):
        choose_address("127.0.0.1", busy_port, default_port=8866)


def test_running_out_of_ports_is_an_error(monkeypatch):
    monkeypatch.setattr(address, "bind_sockets", raising(OSError(errno.EADDRINUSE, "in use")))
    with pytest.raises(ZombieError, match="--port 0"):
        choose_address("127.0.0.1", None, default_port=8866)


@pytest.mark.parametrize("port", [-1, 65536])
def test_an_impossible_port_is_an_error(port):
    with pytest.raises(ZombieError, match=f"no port {port}"):
        choose_address("127.0.0.1", port, default_port=8866)


@pytest.mark.parametrize("host", ["", " ", "two..dots"])
def test_a_malformed_host_is_an_error(host, monkeypatch):
    monkeypatch.setattr(address, "bind_sockets", raising(AssertionError("must not bind")))
    with pytest.raises(ZombieError, match="--host"):
        choose_address(host, 0, default_port=8866)


def test_an_unknown_host_is_an_error(monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", raising(socket.gaierror()))
    with pytest.raises(ZombieError, match="'mall': it is not a known name"):
        choose_address("mall", 0, default_port=8866)


def test_another_computers_address_is_an_error(monkeypatch):
    monkeypatch.setattr(address, "bind_sockets", raising(OSError(errno.EADDRNOTAVAIL, "no")))
    with pytest.raises(ZombieError, match="not an address of this computer"):
        choose_address("192.0.2.1", 0, default_port=8866)


@pytest.mark.parametrize(("host", "origin"), [("127.0.0.1", "127.0.0.1:80"), ("::1", "[::1]:80")])
def test_the_origin_is_one_a_browser_can_open(host, origin):
    assert Address(host, 80, loopback=True).origin == f"http://{origin}"


def test_every_interface_is_named_by_the_address_that_phones_can_reach(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "vEthernet (WSL)": "172.20.0.1",
        "unplugged": "10.0.0.9",
        "en5": "169.254.3.4",
        "wlan0": "192.168.1.23",
    }
    entries = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in adapters.items()}
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in adapters}
    monkeypatch.setattr(address.psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(address.psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(socket, "socket", raising(AssertionError("must send nothing")))
    everywhere = Address("0.0.0.0", 80, loopback=False)
    assert everywhere.origin == "http://192.168.1.23:80"
    assert everywhere.names[1:] == ["172.17.0.1", "172.20.0.1"]
