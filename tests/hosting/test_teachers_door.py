"""The teacher's key, through a real server that has a token too."""

import pytest

from tests.hosting.folders import lesson, write
from tests.hosting.servers import CLI, QUIETLY, running
from tests.hosting.visitors import Visitor
from zombie_nb.hosting.access import WRONG_TRIES_A_MINUTE

ASKS = 'name="key"'
GUIDE = "teacher/guide.ipynb?lesson=two-zombies"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    school = tmp_path_factory.mktemp("school")
    write(school / "lessons/two-zombies.ipynb", *lesson("two-zombies", "Two zombies?"))
    write(
        school / "lessons/key.ipynb", "import zombie_nb as z; z.pages.teachers_guide('two-zombies')"
    )
    env = {"ZOMBIE_NB_DATA": str(school / "ours")}
    with running([*CLI, "--token", "serve", "lessons", *QUIETLY], school, env=env) as server:
        yield server


def with_token(server):
    visitor = Visitor(server)
    visitor.get(f"?token={server.token}", allow_redirects=False)
    return visitor


def shown(visitor, notebook):
    tab = visitor.open(notebook)
    tab.close()
    return tab.text


@pytest.mark.parametrize(
    "page",
    [GUIDE, "teacher%2Findex.ipynb", "teacher/console.ipynb?class=BBBBB"]
    + [f"teacher/{name}.ipynb?lesson=two-zombies" for name in ("index", "class", "classes")],
)
def test_each_teachers_page_asks_for_the_key_and_then_leads_on(server, page):
    visitor = with_token(server)
    asked = visitor.get(f"voila/render/{page}")
    assert (asked.status_code, ASKS in asked.text) == (403, True)
    assert server.teachers_key not in asked.text
    given = visitor.post(page, key=f" {server.teachers_key.lower().replace('-', ' ')} ")
    assert (given.status_code, given.headers["Location"]) == (303, f"/voila/render/{page}")
    assert "HttpOnly" in given.headers["Set-Cookie"]
    assert server.teachers_key not in given.headers["Set-Cookie"]


def test_a_browser_is_remembered_until_it_is_locked(server):
    (teacher := with_token(server)).unlock()
    guide = shown(teacher, GUIDE)
    assert "znb-key" in guide
    assert server.teachers_key not in guide
    teacher.post(GUIDE, lock="1")
    assert ASKS in teacher.get(f"voila/render/{GUIDE}").text


def test_a_guide_that_is_served_outside_the_teachers_pages_needs_the_key_too(server):
    visitor = with_token(server)
    assert "Only the teacher" in shown(visitor, "notebooks/key.ipynb")
    visitor.unlock()
    assert "Only the teacher" not in shown(visitor, "notebooks/key.ipynb")


def test_neither_the_token_nor_the_key_stands_in_for_the_other(server):
    assert "That is the token" in with_token(server).post(GUIDE, key=server.token).text
    assert Visitor(server).post(GUIDE, key=server.teachers_key).status_code == 403
    assert Visitor(server).get(f"?token={server.teachers_key}").status_code == 403


def test_wrong_tries_are_limited_and_shut_out_no_browser_that_is_in(server):
    """It is last, since this address must then wait."""
    (teacher := with_token(server)).unlock()
    pupil = with_token(server)
    assert "not this server's key" in pupil.post(GUIDE, key="é" * 12).text
    for _ in range(WRONG_TRIES_A_MINUTE):
        pupil.post(GUIDE, key="BBBB-BBBB-BBBB")
    assert pupil.post(GUIDE, key=server.teachers_key).status_code == 429
    assert ASKS not in shown(teacher, "teacher/index.ipynb")
