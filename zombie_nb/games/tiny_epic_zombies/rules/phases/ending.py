"""Who has won."""

from typing import NoReturn

from ...content.parts import ALL_OBJECTIVES
from ...state import Human, TinyPlay, who


def zombies_win(play: TinyPlay, ending: str, cause: str, *rules: str) -> NoReturn:
    mall = play.state.mall
    reason = f"{cause} The zombies win."
    if mall.competitive:
        rules += ("competitive.end",)
    play.tell(rules[0], reason, also=rules[1:], beat=2)
    play.end([] if mall.zombie_seat is None else [mall.zombie_seat], ending, reason)


def check_objectives(play: TinyPlay, human: Human) -> None:
    mall = play.state.mall
    if not all(quest.done for quest in mall.quests_of(human)):
        return
    if mall.competitive:
        reason = f"{who(play, human)} is first to complete {ALL_OBJECTIVES}, and wins alone."
        play.tell("competitive.end", reason, beat=2)
        play.end([human.seat], "objectives", reason)
    reason = f"The humans have completed {ALL_OBJECTIVES}, and win."
    play.tell("end.objectives", reason, beat=2)
    play.end(sorted({each.seat for each in mall.humans}), "objectives", reason)


def check_survivors(play: TinyPlay) -> None:
    mall = play.state.mall
    if mall.competitive and not any(human.survivors for human in mall.humans):
        zombies_win(play, "survivors", "Nobody has a survivor left.", "competitive.end")


def next_turn(play: TinyPlay) -> None:
    mall = play.state.mall
    mall.turns_taken += 1
    if mall.turns_left <= 0:
        zombies_win(play, "time", "The last turn is over, with work still to do.", "end.deck")
    mall.playing = (mall.playing + 1) % len(mall.humans)
    mall.stage, mall.search = "begin", None
    if mall.turns_left == len(mall.humans):
        text = "The search deck has run out. Each human has one last turn."
        play.tell("end.deck", text, also=("end.last-turns",), beat=2)
