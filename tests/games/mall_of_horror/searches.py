"""Questions in a player's words, each with the rule that answers it."""

SEARCHES = {
    "tie": "vote.revote",
    "what if the room is full": "move.full",
    "can I stay where I am?": "destination.elsewhere",
    "can i vote for myself": "vote.ballot",
    "same number of zombies as strength": "attack.break-in",
    "when does the game end": "end.helicopter",
    "who gets to see the dice": "arrival.peek",
    "all my characters are dead": "end.eliminated",
    "can we trade cards": "vote.talk",
    "superm": "attack.supermarket",
}
