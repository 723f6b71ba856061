"""Each rule says truly where it comes from."""

from zombie_nb.games.zombie_mall import BOX

SOURCES = {
    "rulebook": """
        base.d10 base.map base.adrenaline base.move-through base.engage base.weapon
        base.weapon-discard base.bandage base.bitten base.zombies base.points base.scenario-extras
        base.zombie-players card.parts hand.title hand.age hand.career draft.keep draft.forced
        draft.refill draft.redraw weapon.starting points.bonus pvp.when pvp.roll pvp.bonus
        pvp.knockout out.turn out.combat out.robbed scenario.mix scenario.push scenario.long-arm
        scenario.manhunt scenario.amber-alert scenario.broken-arrow scenario.line-of-fire
        scenario.field-trip scenario.lawn
    """,
    "house": """
        base.tiles base.tokens base.spawn base.supply base.surge base.move base.shoot base.recover
        base.loot base.antidote base.escape base.round-limit base.steps base.zombie-turn
        card.labour scenario.escaping scenario.bomb
    """,
    "ruling": """
        base.turn base.combat base.zombies-bound base.zombies-stuck card.shove draft.priority
        points.order pvp.same-space pvp.knockout-empty out.retreat out.robbed-once
        scenario.casting scenario.lost scenario.long-arm-fights scenario.manhunt-details
    """,
}


def test_every_rule_has_its_source():
    expected = {id: source for source, ids in SOURCES.items() for id in ids.split()}
    assert {id: rule.source for id, rule in BOX.rules.items()} == expected
