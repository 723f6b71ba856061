"""A word for someone who meets each kind of decision for the first time."""

from ..content.parts import MOVES, POWERS, SHOT_AMMO

_PHASES = {
    "setup.humans": "Keep one card. Its ability is yours until you are eaten. Any will do for a "
    "first game.",
    "setup.zombie": "Keep one card to lead your horde. Its ability is always at work, and its "
    "track says what you do each time that a human makes a noise.",
    "setup.hand": "Each human turns up your card at the end of their turn. If its symbol is that "
    "of the store they stop in, they make a noise and your horde strikes.",
    "zombie.deal": "Guess where this human will stop next, and deal that store's symbol. Or deal "
    "one symbol again and again, until its stores spill onto the barricade.",
    "turn.moves": f"Pick a lit room to move: you have {MOVES} a turn. Walk into a zombie to kill "
    f"it and risk wounds, or after a move shoot one next door for {SHOT_AMMO} ammo. Clear a "
    "store to use what is in it.",
    "search.reveal": "The Courtyard has no cards of its own. Pick a store that you will soon "
    "visit, since what you find waits there to be collected.",
    "collect.drop": "A dropped card waits on a store's sign, where anyone may collect it.",
    "eaten.courtyard": "You go on as a survivor. Your cards wait at the store that you pick, so "
    "choose one that is easy to clear.",
    "room.supplies": "You can carry one melee weapon and one ranged weapon. Taking a second of a "
    "kind drops the first.",
    "noise.horde": "The human made a noise, so one of your zombie cards acts. Its marker then "
    "moves on to the next action of its track.",
    "spawn.two": "Pick a lit store. A zombie takes its first free room, and wounds anyone there. "
    "Full stores spill towards the barricade.",
    "spawn.bleeding": "Every zombie is already in the mall, so the least wounded human takes a "
    "wound. You break the tie.",
}
#: By the effect that asks, so that a pack's cards have tips too.
_EFFECTS = {
    "lure-from-entrance": "Pick a lit entrance, and its zombie leaves the mall with no fight.",
    "lure-from-store": "Pick a lit store. The zombies in its rooms 2 and 3 leave, with no fight.",
    "push-zombie": "Pick a lit zombie, and then the room that it goes to. Pushing the last one "
    "out of a store clears it.",
    "go-anywhere": "Pick any room. It costs one move, and a zombie there means a melee.",
    "police-car": "Pick a lit entrance to drive to. A zombie there means a melee, and the car "
    "stays where you leave it.",
    "trade-weapon": "Swap a weapon of yours for one that lies at any store.",
    "set-trap": "Pick a lit room. The next zombie to be added there dies, so a store's first "
    "free room is a good place.",
    "card-or-wound": "Lose a card or take the wound. You are eaten if your wounds meet your ammo.",
    "add-zombies-anywhere": "Pick any store. Each button says where the next zombie would land.",
    "scavenge": "Pick a card on a store's sign. It leaves the game, so take what the humans need.",
    "shoot-intruder": "Spent ammo and a wound both bring you a step nearer to being eaten, but "
    "the shot also kills the zombie.",
    "run-when-overrun": "A zombie is in your room. Pick a lit room to run to, or your own to stay.",
    "heal-on-repair": "The barricade was repaired, so you may heal someone. Whoever's wounds are "
    "nearest to their ammo needs it most.",
}

TIPS = _PHASES | {
    rule: _EFFECTS[effect.id]
    for rule, power in POWERS.items()
    for effect in power.effects
    if effect.id in _EFFECTS
}
