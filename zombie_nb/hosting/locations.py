"""Where the user's copy of the notebooks is."""

import os
from pathlib import Path
from urllib.parse import quote

from platformdirs import user_data_path

from zombie_nb.sharing.database import FOLDER_VARIABLE, data_folder
from zombie_nb.sharing.links import whoever


def default_copy() -> Path:
    """Where `zombie-nb lab` keeps its copy unless it is given a folder."""
    if not os.environ.get(FOLDER_VARIABLE):
        return home_copy()
    # A named folder may be shared.
    return data_folder() / f"notebooks-{quote(whoever().removeprefix('user '), safe='')}"


def home_copy() -> Path:
    """Where the copy is when no data folder is named."""
    return user_data_path("zombie-nb", appauthor=False) / "notebooks"
