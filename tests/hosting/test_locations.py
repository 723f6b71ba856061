import pytest

from zombie_nb.engine.errors import ZombieError
from zombie_nb.storage.notebooks import shipped_notebooks


@pytest.fixture
def package(tmp_path):
    """A package with notebooks both inside it and beside it."""
    for folder in ("notebooks", "zombie_nb/notebooks"):
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "home.ipynb").touch()
    return tmp_path / "zombie_nb"


def test_a_checkout_serves_the_notebooks_beside_the_package(package):
    (package.parent / "pyproject.toml").touch()
    assert shipped_notebooks(package) == package.parent / "notebooks"


def test_an_installed_package_ignores_a_neighbour_called_notebooks(package):
    assert shipped_notebooks(package) == package / "notebooks"


def test_missing_notebooks_are_an_error(tmp_path):
    with pytest.raises(ZombieError, match=r"no home\.ipynb"):
        shipped_notebooks(tmp_path / "zombie_nb")
