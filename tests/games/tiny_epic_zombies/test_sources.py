"""Where each rule comes from. Whoever teaches the boxed game relies on this."""

import pytest

import zombie_nb as znb

#: Any other rule is house.
SOURCES = {
    "rulebook": """
        parts.box setup.mall setup.courtyard setup.sequence setup.humans setup.zombie
        setup.objectives setup.decks setup.hand setup.tokens track.meet eaten.drop eaten.survivor
        eaten.horde eaten.turn turn.moves move.adjacent kill.melee kill.overkill kill.ranged
        kill.supply room.clear room.empty room.running room.stopping room.passage room.supplies
        collect.cards collect.drop search.reveal noise.check spawn.two spawn.room spawn.overflow
        spawn.barricade spawn.overrun spawn.bleeding zombie.passive zombie.deal end.objectives
        end.deck auto.setup auto.spawn competitive.setup competitive.eaten competitive.breach
        competitive.end solo.two
    """,
    "reported": """
        parts.die track.limits eaten.courtyard room.deliver noise.horde ability.ammo ability.rest
        ability.supplies ability.passage ability.clearance-sale ability.loud-crash
        ability.bonus-round ability.leftovers ability.motorcycle ability.police-car ability.trap
        card.explosion card.zombie card.frequency card.first-aid card.grenade card.adrenaline
        card.skateboard card.crowbar card.golf-club card.revolver card.shotgun human.athlete
        human.doctor human.popstar human.teenager passive.teenager objective.helicopter.coop
    """,
    "ruling": """
        setup.first eaten.details room.passage-open collect.once spawn.details end.last-turns
        competitive.details move.far room.details
    """,
}


@pytest.mark.parametrize("source", SOURCES)
def test_each_rule_has_its_source(source):
    rules = znb.GAMES["tiny-epic-zombies"].rules.values()
    assert {rule.id for rule in rules if rule.source == source} == set(SOURCES[source].split())
