"""A word for someone who meets each kind of decision first. A phone has room for three lines."""

from ..content.parts import POWERS

_PHASES = {
    "setup.humans": "Keep one card. Its ability is yours until you are eaten.",
    "setup.zombie": "Keep one card to lead your horde. Each noise sets off its next action.",
    "setup.hand": "If a human stops in a store with the symbol that you dealt, they make a noise.",
    "zombie.deal": "Deal the symbol of where they will stop, or one whose stores are nearly full.",
    "turn.moves": "Pick a lit room. Walk into a zombie to fight it, or move and then shoot one.",
    "search.reveal": "What you find waits at the store that you pick, so pick one on your way.",
    "collect.drop": "A dropped card waits on a store's sign, where anyone may collect it.",
    "eaten.courtyard": "You go on as a survivor. Your cards wait at the store that you pick.",
    "room.supplies": "You can carry one melee weapon and one ranged weapon, and no more.",
    "noise.horde": "One of your zombie cards answers the noise, and moves on to its next action.",
    "spawn.two": "Pick a lit store. Zombies fill its rooms, then spill towards the barricade.",
    "spawn.bleeding": "With no zombie left to add, the healthiest human bleeds. You break the tie.",
}
#: By the effect that asks, so that a pack's cards have tips too.
_EFFECTS = {
    "lure-from-entrance": "Pick a lit entrance, and its zombie leaves the mall with no fight.",
    "lure-from-store": "Pick a lit store. The zombies in its rooms 2 and 3 leave, with no fight.",
    "push-zombie": "Pick a lit zombie, and then the room that it goes to.",
    "go-anywhere": "Pick any room. It costs one move, and a zombie there means a melee.",
    "police-car": "Pick a lit entrance to drive to. A zombie there means a melee.",
    "trade-weapon": "Swap a weapon of yours for one that lies at any store.",
    "set-trap": "Pick a lit room. The next zombie to be added there dies.",
    "card-or-wound": "Lose a card or take the wound. You are eaten if wounds meet ammo.",
    "add-zombies-anywhere": "Pick any store. Each button says where the next zombie would land.",
    "scavenge": "Pick a card on a store's sign. It leaves the game.",
    "shoot-intruder": "A shot and a wound both narrow your track, but the shot kills the zombie.",
    "run-when-overrun": "A zombie is in your room. Pick a lit room to run to, or your own to stay.",
    "heal-on-repair": "Heal someone. Whoever's wounds are nearest their ammo needs it most.",
}

TIPS = _PHASES | {
    rule: _EFFECTS[effect.id]
    for rule, power in POWERS.items()
    for effect in power.effects
    if effect.id in _EFFECTS
}
