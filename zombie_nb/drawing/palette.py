"""The palette. Seats keep close to Okabe and Ito's colour-blind-safe hues, and have shapes too."""

NIGHT = "#161b24"
SLATE = "#252d3a"
STEEL = "#465266"
MIST = "#b4bfd0"
PAPER = "#fbf6ea"
WHITE = "#ffffff"
INK = "#14171c"

#: A legal target, or whatever the table wants looked at.
LIT = "#ffc83d"
#: What a guide or a story points at. Blue, since yellow already means "you may click this".
LOOK_HERE = "#35d6ff"
DANGER = "#b3261e"
SAFE = "#1d6b52"
#: For words on a dark ground: what is done, what is wrong or running out, and what is our own.
GOOD, BAD, OURS = "#6fdcaa", "#ff8f80", "#f0a8d0"
#: The outline of something under attack.
ALARM = "#ff6b5e"
ZOMBIE = "#a3c45c"
RAGS = "#5d5470"
SKINS = ("#e9bd94", "#b9825a", "#f3d2b3", "#96613f", "#dcae7c", "#c8976c")

#: In the order of `engine.setup.COLOURS`.
SEATS = ("#ee5238", "#3d9be0", "#12a87d", "#f0e442", "#e08fbd", "#f2f2f2")

#: The words on a rule's or a card's source, on paper.
SOURCES = {
    "rulebook": "#1d6b52",
    "reported": "#0b5c94",
    "ruling": "#7a4d00",
    "house": "#9c2a6b",
    "pack": "#5b3fb0",
}
