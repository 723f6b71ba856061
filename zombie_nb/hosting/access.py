"""The token that lets a visitor in, and the teacher's key. Both are kept, to outlive a restart."""

import secrets
import time
import unicodedata
from collections import deque
from collections.abc import Callable
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing.database import FOLDER_VARIABLE, data_folder

# No digits, which a phone hides on another keyboard, and no vowels, which spell words.
# Twelve of these make 52 bits.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
WRONG_TRIES_A_MINUTE = 20
#: A class of 30 and their teacher, with two tabs each.
MAX_PAGES = 64


class Keys(BaseModel, frozen=True):
    """The token is short enough to type. A browser that has given it gets the long cookie."""

    version: Literal[1] = 1
    token: Annotated[str, Field(pattern=r"^[A-Z]{4}-[A-Z]{4}-[A-Z]{4}$")]
    cookie: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]

    def is_token(self, typed: str) -> bool:
        """Forgives letter case, spaces and dashes."""
        return secrets.compare_digest(_letters(typed), _letters(self.token))

    def is_cookie(self, sent: str) -> bool:
        return secrets.compare_digest(sent.encode(), self.cookie.encode())


def new_keys() -> Keys:
    token = "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(3))
    return Keys(token=token, cookie=secrets.token_hex(32))


class CannotKeep(ZombieError):
    """The data folder cannot be used."""


def load_keys(*, renew: bool = False) -> Keys:
    """The token in the data folder. A new one shuts out every earlier link and browser."""
    return _load("access.json", "the token", "--new-token", renew)


def load_teachers_key(*, renew: bool = False) -> Keys:
    """It has a file of its own, so that either can be renewed without the other."""
    return _load("teacher.json", "the teacher's key", "--new-key", renew)


def _load(file: str, what: str, renewing: str, renew: bool) -> Keys:
    path = data_folder() / file
    try:
        if renew or not path.exists():
            _write_privately(path, new_keys())
        return Keys.model_validate_json(path.read_bytes())
    except ValidationError:
        raise ZombieError(f"{path} is damaged. Start again with {renewing}.") from None
    except OSError as error:
        raise CannotKeep(
            f"Cannot keep {what} in {path}: {error.strerror}. "
            f"Set {FOLDER_VARIABLE} to a folder of your own."
        ) from None


class WrongTries:
    """The last minute's wrong tokens or keys, by the device that sent them."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._recent: deque[tuple[float, str]] = deque()

    def add(self, device: str) -> None:
        self._recent.append((self._clock(), device))

    def too_many(self, device: str) -> bool:
        while self._recent and self._recent[0][0] <= self._clock() - 60:
            self._recent.popleft()
        return sum(each == device for _, each in self._recent) >= WRONG_TRIES_A_MINUTE


def _letters(text: str) -> bytes:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text))).upper().encode()


def _write_privately(path: Path, keys: Keys) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A temporary file is its owner's alone from the start.
    with NamedTemporaryFile("w", dir=path.parent, delete=False, encoding="utf-8") as file:
        file.write(keys.model_dump_json())
    Path(file.name).replace(path)
