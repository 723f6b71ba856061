"""Each way of installing, from nothing, as far as every page. Needs a package index."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.pages import find_chromium, guarded_page, launched, open_app, wait_until_painted
from tests.hosting.servers import QUIETLY, ROOT, jupyter_lab, running
from tests.hosting.visitors import Visitor
from zombie_nb.hosting.binder import Repository

pytestmark = pytest.mark.full

GAME = "play/mall-of-horror.ipynb"
NO_CHECKOUT = {"PYTHONPATH": ""}


@pytest.fixture
def page():
    with launched(find_chromium()) as browser, guarded_page(browser) as page:
        yield page


def call(*command, cwd, **env):
    result = subprocess.run(
        command, cwd=cwd, env={**os.environ, **NO_CHECKOUT, **env}, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture
def repository(tmp_path):
    """The working tree, less what git ignores, committed to a new repository."""
    repository = tmp_path / "repository"
    listing = call("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listing.split("\0"):
        if (ROOT / name).is_file():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, repository / name)
    commit(repository)
    return repository


def commit(folder):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    call("git", "init", cwd=folder)
    call("git", "add", ".", cwd=folder)
    call("git", *author, "commit", "--no-gpg-sign", "-m", "Snapshot", cwd=folder)


@pytest.fixture
def scripts(tmp_path):
    """The scripts folder of an empty virtual environment."""
    call(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    yield tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    shutil.rmtree(tmp_path / "venv", ignore_errors=True)


def assert_serves_the_game(page, command, scratch):
    with running([*command, *QUIETLY], scratch, env=NO_CHECKOUT) as server:
        page.goto(server.address)
        page.locator(f"a[href*='{GAME}']").first.wait_for()
        open_app(page, server, GAME)
        expect(wait_until_painted(page)).to_be_visible()
        page.goto("about:blank")


def assert_serves_every_page(page, repository, scripts, scratch):
    """With the source gone, so that nothing can come from it."""
    shipped = files_in(repository / "zombie_nb")
    notebooks = files_in(repository / "notebooks")
    repository.rename(scratch / "gone")
    where = "import zombie_nb; print(zombie_nb.__path__[0])"
    package = Path(call(scripts / "python", "-c", where, cwd=scratch).strip())
    assert package.is_relative_to(scripts.parent)
    assert files_in(package) == shipped | {f"notebooks/{name}" for name in notebooks}
    assert_serves_the_game(page, [scripts / "zombie-nb"], scratch)
    with running([scripts / "zombie-nb", *QUIETLY], scratch, env=NO_CHECKOUT) as server:
        visitor = Visitor(server)
        visitor.unlock()
        for name in sorted(notebooks):
            tab = visitor.open(name)
            tab.close()
            assert tab.text.rstrip().endswith("</html>"), name
            assert not re.search("Traceback|Something went wrong", tab.text), name
        assert not server.tracebacks()
    call(scripts / "zombie-nb", "export", "site", cwd=scratch)


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder).as_posix() for path in files}


def test_a_wheel_serves_every_page(page, repository, scripts, tmp_path):
    pip = [scripts / "python", "-m", "pip"]
    call(*pip, "wheel", "--no-deps", "--wheel-dir", "dist", repository, cwd=tmp_path)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    call(*pip, "install", wheel, cwd=tmp_path)
    assert_serves_every_page(page, repository, scripts, tmp_path)


def test_a_git_url_serves_every_page(page, repository, scripts, tmp_path):
    call(scripts / "python", "-m", "pip", "install", f"git+{repository.as_uri()}", cwd=tmp_path)
    assert_serves_every_page(page, repository, scripts, tmp_path)


@pytest.mark.skipif(os.name == "nt", reason="stopping run.py there would leave its server running")
def test_run_py_serves_the_game(page, repository, tmp_path):
    command = [sys.executable, repository / "run.py"]
    assert "Installing" in call(*command, "--help", cwd=tmp_path)
    assert "Installing" not in call(*command, "--help", cwd=tmp_path)
    assert_serves_the_game(page, command, tmp_path)
    shutil.rmtree(repository / ".venv")


@pytest.mark.skipif(sys.platform != "linux", reason="Binder runs Linux")
def test_binder_serves_the_game_under_a_base_url(page, repository, scripts, tmp_path):
    python = scripts / "python"
    call(
        python, "-m", "pip", "install", "--no-deps", "-r", "binder/requirements.txt", cwd=repository
    )
    call("binder/postBuild", cwd=repository, PATH=f"{scripts}{os.pathsep}{os.environ['PATH']}")
    # Nothing was installed unpinned, so this proves that the pins are complete.
    call(python, "-m", "pip", "check", cwd=tmp_path)
    with jupyter_lab(python, repository, tmp_path) as server:
        open_app(page, server, f"notebooks/{GAME}")
        expect(wait_until_painted(page)).to_be_visible()
        page.goto(server.link(pull_of_a_teachers_lesson(scripts, tmp_path)))
        expect(page.locator(".znb-lesson")).to_contain_text("Two sixes")
        page.goto("about:blank")


def pull_of_a_teachers_lesson(scripts, scratch):
    """Where Binder sends the browser, for a link into a repository that is made here."""
    (lessons := scratch / "lessons").mkdir()
    call(scripts / "zombie-nb", "new-lesson", "two-sixes", cwd=lessons)
    commit(lessons)
    own = Repository("", "HEAD", lessons.as_uri())
    link = Repository("gh/ann/z", "HEAD", "").link_into(own, "two-sixes.ipynb")
    return parse_qs(urlsplit(link).query)["urlpath"][0]
