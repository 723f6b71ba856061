"""Phase 5: whatever lies in the space where the move ended."""

from zombie_nb.engine.play import Steps
from zombie_nb.engine.words import listed

from ...content.cards import ARMS, LOOT, title_of
from ...content.numbers import HELP_TAKES
from ...state import MallPlay
from .. import scenarios
from ..combat import lose_weapon
from ..details import Found
from ..scoring import pay_bonus


def loot(play: MallPlay) -> Steps[None]:
    mall, seat = play.state.mall, play.state.mall.active
    player, who, at = mall.player, play.names[seat], mall.player.space
    mall.turn.done = True
    if player.knocked_out:
        return
    if cards := mall.pile(at):
        player.loot += cards
        mall.set_pile(at, ())
        play.tell("base.loot", f"{who} picks up {listed(map(title_of, cards))}.")
    if at == mall.radio:
        mall.radio, mall.called = None, True
        player.loot += ("radio",)
        news = "Anyone can now escape by an entrance."
        if HELP_TAKES and mall.has("escape"):
            mall.help_comes = mall.round + HELP_TAKES
            news = f"Hold out: it will come in round {mall.help_comes}."
        text = f"{who} calls for help on the radio. {news}"
        also = ("base.scenario-extras",)
        play.tell("base.escape", text, also=also, detail=Found("radio"), beat=2.5)
    if at in mall.tokens:
        mall.tokens -= {at}
        for _ in range(min(1 + player.perks.loot, len(play.state.loot))):
            card = yield from play.draw(
                play.state.loot, "base.loot", seat, "Draw a loot card.", label=title_of
            )
            _find(play, card)
        pay_bonus(play, seat, player.perks.per_loot, "for looting")


def _find(play: MallPlay, id: str) -> None:
    mall, card = play.state.mall, LOOT[id]
    player, who, also = mall.player, play.names[mall.active], ["base.move-through"]
    if card.kind == "event":
        if player.points + card.points < 0:
            also.append("base.points")
        player.gain(bandages=card.bandages, adrenaline=card.adrenaline, points=card.points)
        mall.turn.spawns += card.spawns
        mall.discards += (id,)
    else:
        player.loot += (id,)
    text = f"{who} draws {card.title}: {card.text}"
    play.tell("base.loot", text, also=tuple(also), detail=Found(id), beat=2)
    if card.disarms and (weapons := player.weapons()):
        best = max(weapons, key=lambda weapon: ARMS[weapon].bonus)
        lose_weapon(play, mall.active, best, f"{who} loses the {ARMS[best].title}.", Found(id))
        scenarios.after_losing_weapon(play, mall.active, best)
