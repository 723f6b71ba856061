"""Where someone is in a guide: what outlasts a reload, and a change of players or mode."""

from dataclasses import dataclass, field

AS_TEXT = "as text"


@dataclass(frozen=True)
class WalkProgress:
    page: int = 0
    done: bool = False
    looking_back: bool = False
    #: By title, whether each question of the quiz was answered rightly at the first try.
    first_tries: dict[str, bool] = field(default_factory=dict)


@dataclass(frozen=True)
class LookupProgress:
    search: str = ""
    first: int = 0
    #: The rule or card whose example is on show.
    example: str = ""


@dataclass(frozen=True)
class SandboxProgress:
    #: Each is a tool and where it was used, or `AS_TEXT` and a whole position.
    changes: tuple[tuple[str, str], ...] = ()
    tool: str = ""


@dataclass
class GuideProgress:
    #: The last tab but the table, whose game is kept only once someone has moved in it.
    tab: str
    players: int
    mode: str
    at_table: bool = False
    #: The keys of a kept game and a kept pack. None leaves the pack as the notebook has it.
    game: str = ""
    pack: str | None = None
    walk: WalkProgress = field(default_factory=WalkProgress)
    lookup: LookupProgress = field(default_factory=LookupProgress)
    sandbox: SandboxProgress = field(default_factory=SandboxProgress)
