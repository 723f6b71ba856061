import os
import signal
import socket
import subprocess
import sys
from functools import partial
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest
from typer.testing import CliRunner

from tests.hosting.samples import sample_checkout
from tests.hosting.servers import CLI, PATIENCE_SECONDS, isolated_env, running, wait_for
from zombie_nb import cli
from zombie_nb.engine.errors import ZombieError
from zombie_nb.hosting import address, app, lab, locations

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and scripts")


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    return sample_checkout(tmp_path_factory.mktemp("checkout"))


@pytest.fixture
def invoke(monkeypatch, checkout, tmp_path, data):
    """Run the command with nothing bound or served. Gives its output and what it would serve."""
    served = {}

    def record(notebooks, address, *, on_ready, **options):
        served.update(notebooks=notebooks, address=address, **options)
        on_ready(address.origin)

    monkeypatch.setattr(address, "_probe", lambda _, port: port)
    monkeypatch.setattr(app, "serve_app", record)
    monkeypatch.setattr(lab, "serve_lab", record)
    for command in cli.serve, cli.lab:
        monkeypatch.setattr(command, "shipped_notebooks", lambda: checkout / "notebooks")
    monkeypatch.setattr(locations, "user_data_path", lambda *_, **__: tmp_path / "own")

    def invoke(*arguments):
        return CliRunner().invoke(cli.cli, arguments, catch_exceptions=False).output, served

    return invoke


@pytest.mark.parametrize("command", [[], ["lab"]])
def test_the_default_is_loopback_with_a_browser_and_no_warning(invoke, command):
    output, served = invoke(*command)
    assert served["address"].host == "127.0.0.1"
    assert served["open_browser"]
    assert "Warning" not in output
    assert not served.get("keys")


def test_the_teachers_key_is_printed_and_kept_until_it_alone_is_renewed(invoke):
    def start(*flags):
        output, served = invoke("--token", *flags)
        assert f"pupils should not see: {served['teachers_key'].token}" in output
        return served["keys"], served["teachers_key"]

    token, key = start()
    assert start() == (token, key)
    same_token, new_key = start("--new-key")
    assert same_token == token
    assert new_key.token != key.token and new_key.cookie != key.cookie
    assert start("--new-token")[1] == new_key


def test_a_key_that_cannot_be_kept_still_serves_for_one_run(invoke, data):
    data.write_text("a file")
    output, served = invoke()
    assert "changes at every start" in output
    assert served["teachers_key"].token in output


def test_a_damaged_key_says_how_to_get_another(invoke, data):
    data.mkdir()
    (data / "teacher.json").write_text("{")
    with pytest.raises(ZombieError, match="--new-key"):
        invoke()
    assert invoke("--new-key")[1]["teachers_key"]


@pytest.mark.parametrize("host", ["0.0.0.0", "192.0.2.1"])
def test_lab_beyond_loopback_is_warned_about(invoke, host):
    output, _ = invoke("lab", "--host", host)
    assert "Warning: there is no access control" in output


@pytest.mark.parametrize("line", ["--host 0.0.0.0", "--host 192.0.2.1", "--token", "--new-token"])
def test_the_app_beyond_loopback_needs_a_token_and_prints_it(invoke, line):
    output, served = invoke(*line.split())
    assert f"type the token: {served['keys'].token}" in output


def test_the_token_lasts_until_it_is_renewed(invoke):
    first, second, third = (
        invoke(flag)[1]["keys"] for flag in ("--token", "--token", "--new-token")
    )
    assert first == second
    assert first.token != third.token and first.cookie != third.cookie


@pytest.mark.parametrize(
    ("found", "advice"),
    [([], "on no network"), (["192.0.2.1", "192.0.2.2"], "again with --host 192.0.2.2")],
)
def test_the_host_is_told_if_phones_may_not_reach_the_address(invoke, monkeypatch, found, advice):
    monkeypatch.setattr(address, "_network_addresses", lambda _: found)
    assert advice in invoke("--host", "0.0.0.0")[0]


@pytest.mark.parametrize("line", ["--classroom", "lab --classroom", "--classroom lab"])
def test_the_classroom_switch_is_passed_on_to_kernels(invoke, monkeypatch, line):
    monkeypatch.setenv("ZOMBIE_NB_CLASSROOM", "")
    invoke(*line.split())
    assert os.environ["ZOMBIE_NB_CLASSROOM"] == "1"


@pytest.mark.parametrize(
    "line", ["--port 9 --no-browser", "lab --port 9 --no-browser", "--port 9 --no-browser lab"]
)
def test_flags_count_wherever_they_stand(invoke, line):
    _, served = invoke(*line.split())
    assert served["address"].port == 9
    assert not served["open_browser"]


def test_lab_serves_a_copy_and_says_where(invoke, tmp_path, monkeypatch):
    monkeypatch.delenv("ZOMBIE_NB_DATA")
    output, served = invoke("lab")
    assert served["notebooks"] == tmp_path / "own/notebooks"
    assert (tmp_path / "own/notebooks/play/counter.ipynb").is_file()
    assert str(tmp_path / "own/notebooks") in output and "another copy" not in output


def test_lab_uses_the_named_data_folder_and_points_to_a_copy_outside_it(invoke, tmp_path, data):
    output, served = invoke("lab")
    assert served["notebooks"].parent == data and "another copy" not in output
    earlier = tmp_path / "own/notebooks"
    earlier.mkdir(parents=True)
    assert f'zombie-nb lab "{earlier}"' in invoke("lab")[0]


@posix_only
@pytest.mark.parametrize("command", [[], ["lab"]])
def test_kernels_get_the_data_folder_as_a_whole_path(invoke, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ZOMBIE_NB_DATA", "kept")
    invoke(*command)
    assert os.environ["ZOMBIE_NB_DATA"] == str(tmp_path / "kept")
    monkeypatch.setenv("ZOMBIE_NB_DATA", "~nouser/x")
    with pytest.raises(ZombieError, match=r"no home folder ~nouser\. Give ZOMBIE_NB_DATA"):
        invoke(*command)


@posix_only
def test_users_of_one_data_folder_each_have_a_private_copy(invoke, data, monkeypatch, request):
    request.addfinalizer(partial(os.umask, os.umask(0o002)))
    for user, name in ("ann", "notebooks-ann"), ("7b/ben", "notebooks-7b%2Fben"):
        monkeypatch.setenv("JUPYTERHUB_USER", user)
        assert invoke("lab")[1]["notebooks"] == data / name
        assert (data / name).stat().st_mode & 0o777 == 0o700
    # Or the games in it would be taken for a group's.
    assert data.stat().st_mode & 0o777 == 0o700


@posix_only
@pytest.mark.parametrize("command", ["lab", "export", "pack mall-of-horror"])
@pytest.mark.parametrize("path", ["~nouser/x", "loop/x", "x" * 300], ids=["user", "loop", "long"])
def test_an_impossible_path_is_refused_by_name(invoke, tmp_path, monkeypatch, command, path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(ZombieError, match=path.partition("/")[0]):
        invoke(*command.split(), path)
    assert [each.name for each in tmp_path.iterdir()] == ["loop"]


def test_lab_names_a_changed_notebook_that_it_kept(invoke, tmp_path):
    (tmp_path / "home.ipynb").write_text("mine")
    output, served = invoke("lab", str(tmp_path))
    assert served["notebooks"] == tmp_path
    assert "Kept your changed home.ipynb" in output


@pytest.mark.parametrize("command", [[], ["lab", "copy"]])
def test_a_busy_port_is_one_line_with_no_traceback(command, checkout, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        result = subprocess.run(
            [*CLI, *command, "--no-browser", "--port", str(port)],
            cwd=checkout,
            env=isolated_env(tmp_path),
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
        )
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert line.startswith(f"Error: Port {port} is in use")


@posix_only
@pytest.mark.parametrize(
    "stop", [signal.SIGINT, pytest.param(signal.SIGTERM, marks=pytest.mark.full)]
)
def test_the_app_opens_a_browser_and_stops_its_kernels_with_itself(checkout, tmp_path, stop):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f"#!/bin/sh\nprintf %s \"$1\" > '{opened}'\n")
    browser.chmod(0o755)
    # A test run started in the background would otherwise pass on an ignored SIGINT.
    launch = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "from zombie_nb.cli import main; main()"
    )
    command = [sys.executable, "-c", launch, "--port", "0"]
    with running(command, tmp_path, env={"BROWSER": str(browser)}, cwd=checkout) as server:
        url = wait_for(lambda: opened.exists() and opened.read_text(), "the browser")
        assert url == server.address
        with build_opener(ProxyHandler({})).open(server.address) as response:
            assert b"Front page" in response.read()
        (kernel,) = psutil.Process(server.process.pid).children()
        server.process.send_signal(stop)
        assert server.process.wait(PATIENCE_SECONDS) == 0
    assert not kernel.is_running()
    assert not server.tracebacks()
    assert "without encryption" not in server.log
