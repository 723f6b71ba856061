"""Whatever a pack changes, the questions and the table's odds agree with play."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, prod

import pytest

import zombie_nb as znb
from tests.games.packed import module, mutant, packed, with_content
from tests.games.zombie_mall.positions import in_hall
from zombie_nb.engine.content import Mistake
from zombie_nb.engine.words import percent

GAME = "zombie-mall"


def random_pack(seed):
    """Few of a mutant's changes touch a fight, so those numbers are shaken too."""
    rng, (tables, _) = random.Random(seed), mutant(GAME, seed)
    if {"numbers", "dice"} <= tables.keys():
        tables["numbers"] |= {"kill_on": rng.randint(1, 12), "come_back_on": rng.randint(0, 10)}
        tables["dice"]["fight"] = [rng.randint(0, 12) for _ in range(rng.randint(2, 6))]
    for weapon in tables["weapons"].values():
        if not weapon.get("blast"):
            weapon["wears"] = rng.randint(0, 6)
    try:
        return with_content(GAME, tables)
    except Mistake:
        return None


def two_players(box, rng):
    """Side by side with random cards, and a space next to Red for a zombie."""
    cards, plans = module(box, "content.cards"), module(box, "content.plan")
    position = znb.position(GAME, 2, pack=box.pack)
    plan = position.view().mall.plan
    here = rng.choice([at for at in plan.floor.squares if len(plan.neighbours[at]) > 1])
    red, blue, free = map(plans.name, (here, *plan.neighbours[here][:2]))
    position = position.put("Red", red).put("Blue", blue)
    weapons = [id for id in cards.ARMS if id in cards.LOOT]
    for who in "Red", "Blue":
        loot = rng.sample(weapons, 2)
        for card in *rng.sample([*cards.CHARACTERS], 2), *rng.choices(loot, k=rng.randrange(4)):
            try:
                position = position.put(cards.title_of(card), who)
            except znb.ZombieError:
                continue  # it clashes, or no copy is left
        player = position.view().mall.players[who == "Blue"]
        position = position.set(who, bandages=rng.randint(0, min(player.allotment, 2)))
    return position, free


def asked(box, question, **parameters):
    return dict(znb.odds(f"{GAME}/{question}", pack=box.pack, **parameters))


def bonus(bonuses):
    return sum(amount for _, amount in bonuses)


def never_runs(view, prompt):
    return next(o.id for o in prompt.options if o.id in ("bandage", "bitten"))


def fought(position):
    return position.odds(
        lambda end: not end.view().mall.zombies,
        until=lambda end: not end.view().mall.fight,
        bots=never_runs,
        exact=True,
    )


def check_fights(box, position, free):
    fights, combat = module(box, "odds.fights"), module(box, "rules.combat")
    position = position.put("zombie", free).set(phase="Combat")
    mall = position.view().mall
    fight = module(box, "state").Fight(0, mall.zombies[0], "")
    for weapon in combat.arms(mall.player):
        fight, name = fight._replace(weapon=weapon), combat.weapon_name(mall.player, weapon)
        start = position.set("Red", fighting=[free, name])
        whole = fought(start)
        assert fights.fight_chance(mall, fight) == whole[True]
        assert fights.next_roll(mall, fight).chance == fought(start.set("Red", bandages=0))[True]
    bare = bonus(combat.bonuses_in(mall, fight))
    assert asked(box, "fight", bonus=bare, bandages=mall.player.bandages) == dict(whole)


def check_shots(box, position):
    mall, plans = position.view().mall, module(box, "content.plan")
    away = mall.plan.steps(mall.player.at)
    target = plans.name(next(at for at, steps in away.items() if steps == 2))
    game = position.put("zombie", target).set(phase="Move", moves_left=1).game(seed=1)
    for option in game.prompt.options if game.prompt and game.prompt.seat == 0 else ():
        if option.id.startswith("shoot") and game.view().mall.round == 1:
            kills = game.odds(
                lambda end: end.view().mall.players[0].kills > 0,
                after=option.id,
                until=lambda end: True,
                exact=True,
            )
            assert option.note.startswith(f"{percent(kills[True])}:")


def check_attacks(box, position):
    mall, fights = position.view().mall, module(box, "odds.fights")
    if not mall.player.most_adrenaline:
        return
    clash = module(box, "rules.pvp").clash_of(mall, 0, 1)
    bonuses = dict(zip(("attack", "defence"), map(bonus, clash.bonuses), strict=True))
    position = position.set(phase="Move")

    def attack(adrenaline, bandages):
        """What one real attack leaves of each. Blue's bandages are None once knocked out."""

        def left(end):
            red, blue = end.view().mall.players
            return red.adrenaline, None if blue.knocked_out else blue.bandages

        start = position.set("Red", adrenaline=adrenaline).set("Blue", bandages=bandages)
        return start.odds(left, after="attack:1", until=lambda end: True, exact=True)

    def duel(adrenaline, bandages):
        if bandages is None or not adrenaline:
            return bandages is None
        onward = dict(attack(adrenaline, bandages))
        decisive = 1 - onward.pop((adrenaline, bandages), 0)
        return sum(chance * duel(*left) for left, chance in onward.items()) / decisive

    supplies = min(mall.player.most_adrenaline, 2), mall.players[1].bandages
    winners = {supplies: "tie", (supplies[0] - 1, supplies[1]): "defender"}
    played = dict(attack(*supplies).map(lambda left: winners.get(left, "attacker")))
    assert asked(box, "pvp", **bonuses) == dict(fights.clash_odds(clash)) == played
    won = asked(box, "duel", adrenaline=supplies[0], bandages=supplies[1], **bonuses)
    assert won.get(True, 0) == duel(*supplies)


def check_other_rolls(box, position):
    forecasts = box.forecaster.ahead(position.view(), None)
    claims = {label: chance for each in forecasts for label, chance in each.chances}
    back = position.set("Red", bitten=True).odds(
        lambda end: end.view().mall.players[0].fate != "turned", until=lambda end: True, exact=True
    )
    assert claims["Coming back from a bite"] == back[True]


def check_packs(seeds):
    boxes = [(seed, box) for seed in seeds if (box := random_pack(seed))]
    assert boxes
    for seed, box in boxes:
        position, free = two_players(box, random.Random(seed))
        check_fights(box, position, free)
        check_shots(box, position)
        check_attacks(box, position)
        check_other_rolls(box, position)


def test_a_few_packs():
    check_packs(range(5))


@pytest.mark.full
@pytest.mark.parametrize("first", range(5, 65, 10))
def test_many_packs(first):
    check_packs(range(first, first + 10))


def test_a_spare_weapon_takes_over_from_one_that_breaks():
    box = packed(GAME, "[loot.bat]\ncopies = 2\n[weapons.bat]\nbonus = 1\nwears = 10")
    text = "phase = Combat; K5: Red; Red: bandages = 1; L5: zombie"
    for bats, second_miss in (1, Fraction(5, 10)), (2, Fraction(4, 10)):
        game = in_hall(text + "; Red: bat" * bats, pack=box.pack)
        fight, *_ = box.forecaster.ahead(game.view(), game.prompt)
        assert dict(fight.chances)["With 1 bandage"] == 1 - Fraction(4, 10) * second_miss
        assert ("spare" in fight.assumes) == (bats > 1)


def small_deck(seed):
    rng, cards = random.Random(seed), []
    for n in range(5):
        traits = ["", 'age = "Adult"', 'age = "Child"'], ["", "", 'career = "Fire"']
        lines = [f'name = "Card {n}"', f"copies = {rng.randint(8, 10)}", *map(rng.choice, traits)]
        cards += [f"[characters.card-{n}]", *lines, "forced = true" * (rng.random() < 0.3)]
    rare = f'[characters.rare]\nname = "Rare"\ncopies = {rng.randint(1, 3)}'
    return packed(GAME, "\n".join([*cards, rare]), replace=["characters"])


def drafted(box, size):
    """The share of draws from which the real draft lets a whole hand be kept."""
    deck, ways = module(box, "content.cards").CHARACTERS, 0
    empty = znb.position(GAME, 2, pack=box.pack, phase="Draft")
    for draw in combinations_with_replacement(deck, size):
        if weight := prod(comb(deck[id].copies, n) for id, n in Counter(draw).items()):
            game = empty.set(drawn=[*draw]).game(seed=1)
            mall, option = game.view().mall, game.prompt.options[0]
            # A lone option has been taken unasked: a hand is kept, or a card is swapped.
            unasked = {event.rule for event in game.events()[:1]}
            whole = len(mall.players[0].cards) == 3 and unasked == {"draft.keep"}
            offered = not unasked and option.id.startswith("keep") and option.id.count("+") == 2
            ways += weight * (whole or offered)
    return Fraction(ways, comb(sum(card.copies for card in deck.values()), size))


@pytest.mark.parametrize(
    ("seed", "size"),
    [(0, 3), (1, 5)]
    + [pytest.param(seed, 3 + seed % 3, marks=pytest.mark.full) for seed in range(2, 14)],
)
def test_the_count_of_legal_hands_agrees_with_the_draft(seed, size):
    box = small_deck(seed)
    assert asked(box, "legal-hand", cards=size).get(True, 0) == drafted(box, size)
