from zombie_nb.games.zombie_plague import BOX
from zombie_nb.games.zombie_plague.guide import GUIDE

SOURCES = {
    "reported": """
        parts.board card.hockey-stick card.chainsaw card.pistol card.rifle card.shotgun
        card.double-barrel card.super-soaker card.pie card.ammo card.power-drink card.surprise
        card.dead-resident card.stench card.smash card.lucky-coincidence card.eureka
    """,
    "house": """
        parts.cellar human.unbarricade-wounded win.stalemate parts.copies card.first-aid-fever
        card.flamethrower card.assault-rifle card.molotov card.chainmail card.riot-shield
        card.flare card.axe card.frying-pan card.bandages card.false-alarm
    """,
    "rulebook": """
        parts.deck setup.roles setup.order setup.place human.points human.move human.window
        human.turn human.barricade human.unbarricade human.search human.hold human.trade
        attack.chart attack.kill attack.push attack.fumble attack.unarmed attack.firearm
        attack.shotgun attack.loot zombie.spawn zombie.cap zombie.points zombie.break zombie.bite
        zombie.infection zombie.turned zombie.hunger win.house win.car win.car-swarm win.cellar
        win.zombies variant.short variant.aftermath card.knife card.wrench card.screwdriver
        card.bat card.car-keys card.cellar card.med-pak card.first-aid-kit
    """,
    "ruling": """
        setup.roles-auto setup.wild human.search-empty human.items attack.push-blocked
        attack.friendly attack.opening zombie.spawn-room zombie.details zombie.bite-blocked
        zombie.auto win.together win.car-doors win.cellar-return variant.aftermath-fights
        parts.open-hands setup.order-placing human.extra-cards human.trade-consent attack.area
        win.car-swarm-when win.cellar-garage win.sides variant.aftermath-events
    """,
}


def test_every_rule_has_its_own_source():
    wanted = {id: source for source, ids in SOURCES.items() for id in ids.split()}
    assert {id: rule.source for id, rule in BOX.rules.items()} == wanted


def test_four_humans_for_a_lone_player_is_a_ruling():
    alone = BOX.prepare(1, 1, None, "auto", {})
    assert "four for a lone player" in BOX.rules["setup.roles-auto"].text
    assert GUIDE.applies("setup.roles-auto", alone)
    assert "four" not in BOX.rules["setup.roles"].text.partition("alone")[2]
