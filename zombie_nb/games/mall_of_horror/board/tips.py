"""What a newcomer is told, the first time that they meet each kind of decision."""

from ..content import CONTENT
from ..content.parts import BLANKS

_TIPS = {
    "setup.place": (
        "Pick a character, then a lit location. Company makes a door stronger, but if it falls, "
        "those inside vote on who is eaten."
    ),
    "vote.cards": "Each card works once, so you can pass and keep yours for a vote that matters.",
    "vote.ballot": (
        "Ballots are secret until all are in, and you may name yourself. Anyone can make an offer "
        "first, but no promise binds."
    ),
    "vote.revote": "After a tie, players with nobody in the location get one vote each too.",
    "truck.search": "Only you see these cards. You keep one, and a gift can repay a vote.",
    "card.camera": "Each die brings a zombie to its location. If you look, you know where is safe.",
    "destination.chief": (
        "The pale zombies are on their way. Everyone hears your choice before making theirs."
    ),
    "destination.secret": (
        "If the room has filled up by your turn, you end up in {lot}, which has no door."
    ),
    "destination.revenant": "This is your last move. One more zombie may break a door.",
    "move.character": (
        "Whoever leaves takes their strength with them, so read the plate at both doors first."
    ),
    "attack.cards": (
        "A weapon or Hardware may still keep them out. If not, a Threat or Hidden can turn the "
        "vote on someone else."
    ),
    "attack.parking-cards": (
        "In {lot} each zombie eats one character, after a vote of its own. Each one killed is a "
        "life saved."
    ),
    "attack.victim": "The number by a figure is the points that you lose with it.",
}
TIPS = {rule: CONTENT.fill(text, **BLANKS) for rule, text in _TIPS.items()}
