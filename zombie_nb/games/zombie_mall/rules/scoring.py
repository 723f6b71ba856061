"""Points, and which cards a bonus comes from."""

from zombie_nb.engine.words import counted

from ..content.cards import CHARACTERS, LOOT, Perks
from ..content.numbers import KILL_POINTS
from ..state import MallPlay, Player
from .details import Bonuses, itemised, total

_HOLDERS = {
    perk: {id: (card.title, card.perks[n]) for id, card in CHARACTERS.items() if card.perks[n]}
    for n, perk in enumerate(Perks._fields)
}


def sources(player: Player, perk: str) -> Bonuses:
    """Each of a player's cards that has a perk, with its amount."""
    found: Bonuses = ()
    holders = _HOLDERS[perk]
    for card in player.cards:
        if card in holders:
            found += (holders[card],)
    return found


def pay_bonus(play: MallPlay, seat: int, points: int, why: str) -> None:
    if points:
        play.state.mall.players[seat].gain(points=points)
        play.tell("points.bonus", f"{play.names[seat]} scores {points} {why}.", beat=0.4)


def count_kills(play: MallPlay, seat: int, kills: int) -> None:
    """Call it before telling of the kills, and `pay_for_kills` after."""
    mall = play.state.mall
    mall.players[seat].kills += kills
    if mall.has("escape"):
        mall.players[seat].points += kills * KILL_POINTS


def pay_for_kills(play: MallPlay, seat: int, kills: int) -> None:
    if bonus := play.state.mall.players[seat].perks.per_kill:
        pay_bonus(play, seat, kills * bonus, f"as a bonus for {counted(kills, 'kill')}")


def final_bonuses(player: Player) -> Bonuses:
    """What is added at the end, before any multiplier."""
    survivors = sum(LOOT[card].kind == "survivor" for card in player.loot)
    human = player.fate not in ("killed", "turned")
    bonuses = (
        ("for loot", sum(LOOT[card].points for card in player.loot)),
        ("for survivors", survivors * player.perks.per_survivor),
        ("for staying human", human * player.perks.if_human),
    )
    return tuple(each for each in bonuses if each[1])


def settle_points(play: MallPlay) -> None:
    players, prize = play.state.mall.players, play.setup.options["most_kills"]
    most = max(player.kills for player in players)
    for seat, player in enumerate(players):
        who = play.names[seat]
        if player.fate == "zombie":
            play.tell("points.bonus", f"{who} is a zombie, and gets no final bonus.", beat=0.6)
            continue
        if prize and player.kills == most > 0:
            player.gain(points=prize)
            play.tell("base.scenario-extras", f"{who} scores {prize} for the most kills.")
        before, bonuses, times = player.points, final_bonuses(player), player.perks.multiplier
        player.points = (before + total(bonuses)) * times
        if player.points != before:
            sums = [f"{before} so far", *[itemised(bonuses)] * bool(bonuses)]
            sums += [f"all times {times}"] * (times > 1)
            text = f"{who} ends with {counted(player.points, 'point')}: {', '.join(sums)}."
            play.tell("points.bonus", text, also=("points.order",) * (times > 1))
