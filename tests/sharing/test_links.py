import pytest

from zombie_nb.sharing import links

HUB = "https://hub.example/hub/user-redirect/voila/render/class%20notes"


@pytest.mark.parametrize(
    ("home", "expected", "reaches"),
    [
        (
            "http://192.0.2.7:8866/voila/render/home.ipynb?token=BC-DF",
            "http://192.0.2.7:8866/voila/render/join.ipynb?table=A%26B&token=BC-DF",
            True,
        ),
        (f"{HUB}/home.ipynb", f"{HUB}/join.ipynb?table=A%26B", True),
        (f" {HUB}/ ", f"{HUB}/join.ipynb?table=A%26B", True),
        ("http://127.0.0.1:1/home.ipynb", "http://127.0.0.1:1/join.ipynb?table=A%26B", False),
        ("http://[::1]:1/home.ipynb", "http://[::1]:1/join.ipynb?table=A%26B", False),
        ("http://Localhost/home.ipynb", "http://Localhost/join.ipynb?table=A%26B", False),
        ("", None, False),
        ("/hub/user-redirect/home.ipynb", None, False),
        ("javascript://x/home.ipynb", None, False),
        ("http://[oops/home.ipynb", None, False),
    ],
)
def test_a_link_stands_beside_the_home_notebook(monkeypatch, home, expected, reaches):
    monkeypatch.setenv(links.ADDRESS_VARIABLE, home)
    assert links.link("join.ipynb", table="A&B") == expected
    assert links.reaches_other_devices() == reaches


def test_a_page_reads_one_parameter_at_a_time(monkeypatch):
    monkeypatch.setenv("QUERY_STRING", "token=secret&name=Zo%C3%AB+B&empty=&bad=%ff")
    assert links.parameter("name") == "Zoë B"
    assert links.parameter("empty") is links.parameter("table") is None
    assert links.parameter("bad") == "\N{REPLACEMENT CHARACTER}"
