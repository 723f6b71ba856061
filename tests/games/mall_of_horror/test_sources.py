"""Where each rule comes from. Whoever teaches the boxed game relies on this."""

import pytest

import zombie_nb as znb

#: Any other rule is house.
SOURCES = {
    "rulebook": """
        parts.characters setup.characters setup.cards setup.chief setup.closed setup.place
        setup.zombies vote.cards vote.weight vote.ballot vote.revote vote.talk truck.vote
        truck.search chief.vote chief.eliminated arrival.roll arrival.peek card.camera
        destination.chief destination.secret destination.revenant move.zombies move.condemn
        move.character move.full card.sprint attack.crowd attack.break-in attack.supermarket
        attack.cards attack.victim attack.lots attack.fed attack.parking card.spent card.threat
        card.weapon card.hardware card.hidden end.eliminated end.helicopter end.score
        attack.parking-empty
    """,
    "reported": """
        parts.locations parts.deck destination.elsewhere
    """,
    "ruling": """
        parts.zombies setup.place-closed vote.cards-who vote.unopposed vote.hidden-outsider
        truck.short chief.empty destination.none move.condemned card.sprint-room
        attack.parking-cards card.hardware-lasts card.hidden-details end.shared
    """,
}


@pytest.mark.parametrize("source", SOURCES)
def test_each_rule_has_its_source(source):
    rules = znb.GAMES["mall-of-horror"].rules.values()
    assert {rule.id for rule in rules if rule.source == source} == set(SOURCES[source].split())
