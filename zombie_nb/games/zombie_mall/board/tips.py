"""What a first game says at each new kind of decision, by the rule that asks it."""

from ..content import CONTENT
from ..content.parts import BLANKS

_APART = "This scenario sets how far apart you begin. Choose one of the lit spaces."
_TIPS = {
    "scenario.mix": "Each role has its own aim, and brings a character card. Choose the one that "
    "you want to play.",
    "scenario.lost": "Your role may be either of these characters. You keep the one that you "
    "choose for the whole game.",
    "draft.keep": "Choose cards until you have {hand:word}: together they are who you are. A "
    "weapon, or a bonus against zombies, makes a first game easier.",
    "draft.refill": "These cards make no legal hand. Keep as many as go together, and the rest "
    "are replaced.",
    "draft.redraw": "Two of these cards clash. Choose one to give up, and you draw another.",
    "base.tokens": "Choose a green entrance to come in by. One near your goal means fewer turns "
    "among the zombies.",
    "scenario.long-arm": "You and your enemy begin far apart. When you meet, you have one attack "
    "a turn, and a lost last bandage is fatal.",
    "scenario.manhunt": _APART,
    "scenario.amber-alert": _APART,
    "scenario.lawn": "You cannot win, only last. Start where few zombies can reach you at once.",
    "scenario.escaping": "Stay within {tether} spaces of your partner at the end of each turn. A "
    "dashed line on the map shows that range.",
    "pvp.when": "Another player is within reach, and you may attack them. You need not: roll to "
    "move, and leave them be.",
    "base.move": "Choose any space inside the yellow line to walk there. A bolt costs an "
    "adrenaline, and a red triangle means a fight. Stop on a bag to loot it.",
    "base.engage": "You must fight a zombie next to you, and {numbers.kill_on} or more kills it. "
    "Or spend an adrenaline to run a step before you roll.",
    "base.bandage": "You lost the roll. A bandage buys another. If you are bitten instead, your "
    "chance of coming back is {come_back}.",
    "base.zombies": "Now you move the zombies, each one step toward whoever is nearest. The white "
    "arrows are a pick that suits you.",
    "base.recover": "You shook off the bite. Come back in by any entrance. Your loot is still "
    "where you fell.",
    "out.retreat": "While knocked out you cannot kill a zombie, only drive it back a space.",
    "scenario.long-arm-fights": "Your enemy attacks. Stand and roll against them, or spend an "
    "adrenaline to run a step, which uses up their attack.",
    "base.zombie-turn": "You are a zombie now. Come in by an entrance, and shamble up to a human "
    "to make them fight you.",
    "base.zombie-players": "Once a round you may move one more zombie, on any human's turn. Pass "
    "to keep that for later.",
}
TIPS = {rule: CONTENT.fill(text, **BLANKS) for rule, text in _TIPS.items()}
