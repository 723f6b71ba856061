"""The words for the player cards: who each human is, the horde, and the cards put away."""

from collections.abc import Iterator, Sequence
from functools import partial

from zombie_nb.kit.positions.values import Count, Named, Several
from zombie_nb.kit.positions.words import Button, Choice, Field, Setting, Thing, Word, require

from ..content.parts import PLAYER_CARDS, TRACK_SPACES
from ..state import Human, State, Zombie, name_of
from .search import hear_again
from .stock import CAST, LEADER, ROLES

_MENU = "Zombie cards"
_HUMANS = {id: card.name for id, card in PLAYER_CARDS.items()}
_ZOMBIES = {id: card.zombie.name for id, card in PLAYER_CARDS.items()}
_IN_USE = "That player card is already in use, and the box has only one of each."


def _in_use(state: State) -> list[str]:
    mall = state.mall
    return [human.role for human in mall.humans if human.role] + [z.role for z in mall.horde]


def _put_away(state: State) -> tuple[str, ...]:
    around = *_in_use(state), *state.roles.cards()
    return tuple(role for role in PLAYER_CARDS if role not in around)


def restock(state: State, put_away: Sequence[str] = ()) -> None:
    gone = *_in_use(state), *put_away
    state.roles.bag = {role: int(role not in gone) for role in PLAYER_CARDS}


def spare_role(state: State, preferred: str) -> str:
    return next(role for role in (preferred, *CAST) if role not in _in_use(state))


def _recast(state: State, humans: dict[int, str], horde: tuple[Zombie, ...] | None = None) -> None:
    """Anyone else who has one of these cards only because they must have some card gets another."""
    mall, put_away = state.mall, _put_away(state)
    wanted = [*humans.values(), *(zombie.role for zombie in horde or ())]
    require(len(set(wanted)) == len(wanted), _IN_USE)
    others = [h for h in mall.humans if h.role in wanted and h.number not in humans]
    risen = [z for z in mall.horde if z.role in wanted] if horde is None else []
    require({h.role for h in others} | {z.role for z in risen} <= {*ROLES, LEADER}, _IN_USE)
    for number, role in humans.items():
        mall.humans[number].role = role
    mall.horde = mall.horde if horde is None else horde
    for human in others:
        human.role = spare_role(state, ROLES[0])
    for old in risen:
        new = old._replace(role=spare_role(state, LEADER))
        mall.horde = tuple(new if zombie == old else zombie for zombie in mall.horde)
    restock(state, put_away)
    hear_again(state)


def humans(state: State, names: Sequence[str]) -> Iterator[Word]:
    mall = state.mall
    cast = [human for human in mall.humans if human.role]

    def play(human: Human, role: str) -> None:
        _recast(state, {human.number: role})

    def play_all(roles: tuple[str, ...]) -> None:
        require(len(roles) <= len(cast), "That is more player cards than there are humans.")
        _recast(state, dict(enumerate(roles)))

    # A lone player's humans go by their cards, so those can't be given to them by name.
    solo = len(names) == 1
    all = Setting("player cards", Several(Named(_HUMANS)), tuple(h.role for h in cast), play_all)
    yield all.first() if solo else all.shorthand()
    for human in cast:
        name = name_of(names, human)
        own = Choice("player card", _HUMANS, partial(play, human), name, value=human.role)
        own.choice_buttons(f"role:{human.number}", "Humans", name, "Player card")
        yield own.shorthand() if solo else own.first()


def cards(state: State, names: Sequence[str]) -> Iterator[Word]:
    """So that "Red: Athlete" will do for "Red: player card = Athlete"."""
    for human in state.mall.humans:
        holder = name_of(names, human)
        for id, name in _HUMANS.items():
            yield Thing(name, partial(_recast, state, {human.number: id}), holder=holder)


def horde(state: State) -> Iterator[Word | Button]:
    mall, roles = state.mall, tuple(zombie.role for zombie in state.mall.horde)

    def gather(new: tuple[str, ...]) -> None:
        markers = dict(mall.horde)
        _recast(state, {}, tuple(Zombie(role, markers.get(role, 1)) for role in new))

    def join_or_leave(role: str) -> None:
        gather(tuple(each for each in roles if each != role) if role in roles else (*roles, role))

    def mark(role: str, at: int) -> None:
        mall.horde = tuple(Zombie(role, at) if each.role == role else each for each in mall.horde)

    yield Setting("horde", Several(Named(_ZOMBIES)), roles, gather).first()
    leader = Choice("leader", _ZOMBIES, lambda role: gather((role,)), value=next(iter(roles), None))
    if mall.zombie_seat is None:
        yield leader.choice_buttons("leader", _MENU).shorthand()
        return
    yield leader.shorthand()
    for id, name in _ZOMBIES.items():
        yield Button(f"horde:{id}", (_MENU, "Add or remove one", name), partial(join_or_leave, id))
    for each in mall.horde:
        change, track = partial(mark, each.role), Count(1, TRACK_SPACES)
        marker = Field("marker", each, _ZOMBIES[each.role], change, kind=track).first()
        yield marker.step_buttons(f"marker:{each.role}", f"{_HUMANS[each.role]}'s marker", _MENU)


def put_away(state: State) -> Word:
    """The cards of the eaten that didn't join the horde."""

    def change(roles: tuple[str, ...]) -> None:
        require(set(roles).isdisjoint(_in_use(state)), _IN_USE)
        restock(state, roles)

    return Setting("put away", Several(Named(_HUMANS)), _put_away(state), change)
