"""What the game's page promises to someone who writes a bot."""

import zombie_nb as znb


def test_the_documented_fields_and_values():
    rules = set()

    def reader(view, prompt, sensible):
        mall, option = view.mall, sensible()
        me, plan, (verb, *_) = mall.players[view.seat], mall.plan, option.id.split(":")
        rules.add(prompt.rule)
        assert min(mall.round, mall.wait, me.bandages, me.adrenaline, me.points) >= 0
        assert all(isinstance(card, str) for card in me.cards + me.loot)
        assert mall.called == (mall.radio is None) and (mall.called or not mall.wait)
        assert mall.humans().get(view.seat) == (me.at if me.fate == "human" else None)
        assert {*mall.zombies, *mall.tokens} <= plan.steps(plan.entrances[0]).keys()
        match prompt.rule, verb:
            case "base.tokens" | "base.recover", _:
                assert option.value in plan.entrances
            case "base.move", "step" | "rush":
                assert option.value.to in plan.neighbours[me.at]
                assert option.value.cost <= mall.turn.left
            case "base.engage", "fight":
                assert option.value.zombie in mall.beside(me.at)
                assert option.value.weapon in ("", *me.cards, *me.loot)
            case "base.engage", "flee":
                assert option.value in plan.neighbours[me.at]
            case "base.zombies", _:
                start, to = prompt.options[1].value
                assert start in mall.zombies and to in plan.neighbours[start]
        return option

    znb.simulate("zombie-mall", 3, 3, bots=reader, seed=1)
    assert rules >= {
        *("draft.keep", "base.tokens", "base.recover", "pvp.when", "base.move"),
        *("base.engage", "base.bandage", "base.zombies"),
    }
