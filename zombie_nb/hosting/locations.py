"""Where the package, its notebooks and the user's copy of them are."""

import os
from pathlib import Path
from urllib.parse import quote

from platformdirs import user_data_path

from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing.database import FOLDER_VARIABLE, data_folder
from zombie_nb.sharing.links import whoever

PACKAGE = Path(__file__).resolve().parents[1]
HOME_NOTEBOOK = "home.ipynb"


def shipped_notebooks(package: Path = PACKAGE) -> Path:
    """The notebooks beside the package in a checkout, or inside it in a wheel."""
    in_checkout = (package.parent / "pyproject.toml").is_file()
    places = [package.parent / "notebooks"] if in_checkout else []
    places.append(package / "notebooks")
    for place in places:
        if (place / HOME_NOTEBOOK).is_file():
            return place
    raise ZombieError(f"There is no {HOME_NOTEBOOK} in {places[0]}. Install zombie-nb again.")


def default_copy() -> Path:
    """Where `zombie-nb lab` keeps its copy unless it is given a folder."""
    if not os.environ.get(FOLDER_VARIABLE):
        return home_copy()
    # A named folder may be shared.
    return data_folder() / f"notebooks-{quote(whoever().removeprefix('user '), safe='')}"


def home_copy() -> Path:
    """Where the copy is when no data folder is named."""
    return user_data_path("zombie-nb", appauthor=False) / "notebooks"
