"""The pages that only "Show me" leads to, for each card that has had no page of its own."""

from zombie_nb.kit.guides.director import Director

from ..content.cards import CARDS, DECKS, FISTS, Card
from ..content.layout import CAR_BLOCK
from .extras import AT_THE_LARDER, ask, see
from .staging import DUEL, around, as_zombies, stage

_ADA = "(16, 11): Ada (facing = south)"


def script(tour: Director) -> None:
    for part in _items, _lasting_events:
        part(tour)
    shown = {page.rules[0] for page in tour.pages if page.rules[0] in page.cited}
    for card in CARDS.values():
        if card.rule not in shown and card.kind != "item":
            (_weapon if card.kind == "weapon" else _event)(tour, card)


def _items(tour: Director) -> None:
    bite = f"phase = Zombies move; {DUEL}"
    for id, dice in ("first-aid-kit", [5, 1, 1]), ("chainmail", [5, 4]), ("riot-shield", [5, 4]):
        light = stage(tour, f"{bite}; Ada: {CARDS[id].name}", dice=dice)
        see(tour, CARDS[id].rule, "A zombie goes for Ada.", light=light, until=CARDS[id].rule)
    light = stage(tour, f"{_ADA}; Ada: fever", dice=[1])
    see(tour, "card.first-aid-fever", "Ada's turn begins.", light=light)
    light = stage(tour, f"{_ADA}; Ada: empty Pistol, Ammo")
    see(tour, "card.ammo human.items", "Ada's Pistol is empty.", "use:ammo", light)
    light = stage(tour, f"{_ADA}; Ada: Power Drink")
    see(tour, "card.power-drink", "Ada's turn begins.", "use:power-drink", light)
    light = stage(tour, f"{_ADA}; Ada: Bandages, wounds = 1")
    see(tour, "card.bandages", "Ada has a wound.", "use:bandages", light)
    stage(tour, "car: Ada, Ben, Cleo, Dev; Ada: Car Keys", dice=[6])
    see(tour, "card.car-keys", "Everyone is aboard.", "start-car", [around(*CAR_BLOCK)])
    light = as_zombies(tour, f"{_ADA}; (16, 11): burning flare; (16, 13): zombie")
    question = "May the zombie step up to her?"
    ask(tour, "card.flare", "Ada has dropped this card.", question, "zombie:1:forward", light)


def _lasting_events(tour: Director) -> None:
    """Those whose point comes after the search."""
    armed = f"{AT_THE_LARDER}; Ada: Kitchen Knife; west kitchen window: barricade"
    stage(tour, armed, dice=[6], draws=["surprise", "ammo", "bandages"])
    situation, light = "Ada searches, and fights what jumps out.", [around((2, 8), (4, 9))]
    see(tour, "card.surprise", situation, "search right right attack", light)
    pair = "(4, 10): Ada; (3, 8): Dev (facing = west)"
    stalked = f"turn = Dev; {pair}; (3, 2): zombie (facing = south)"
    light = stage(tour, stalked, dice=[3], draws=["stench", "knife"])
    see(tour, "card.stench", "Dev searches, and the zombies' turn follows.", "search end", light)


def _deck_with(card: Card) -> str:
    return next(name for name, deck in DECKS.items() if card.id in deck)


def _weapon(tour: Director, card: Card) -> None:
    """At full range, on enough zombies to show its spread, with the roll that sets it apart."""
    column, row = 19, 14 - card.range
    spread = {"": [], "row": [(1, 0)], "area": [(1, 0), (0, 1)], "blast": [(1, 0), (0, -1)]}
    squares = [(column + x, row + y) for x, y in [(0, 0), *spread[card.spread]]]
    zombies = "; ".join(f"{at}: zombie (facing = south)" for at in squares)
    pushes = card.spins or card.pushes_on < FISTS.pushes_on
    dice = [1] * card.spare + [card.pushes_on if pushes else card.kills_on]
    text = f"({column}, 14): Ada; Ada: {card.name}; {zombies}"
    light = stage(tour, text, dice=dice, deck=_deck_with(card))
    moves = "attack " * len(dice) + "face:north" * card.spins
    see(tour, card.rule, "Ada attacks with this weapon.", moves, light)


def _event(tour: Director, card: Card) -> None:
    draws = [card.id, *["ammo", "flare"] * (card.id == "eureka"), "knife"]
    text = f"{AT_THE_LARDER}; front door: barricade"
    light = stage(tour, text, draws=draws, deck=_deck_with(card))
    moves = "search" + " barricade:side-door" * (card.id == "lucky-coincidence")
    rules = card.rule + " human.extra-cards" * (card.id == "eureka")
    see(tour, rules, "Ada's search turns up this event.", moves, light)
