"""What the game's page promises to someone who writes a bot."""

import zombie_nb as znb


def test_the_documented_fields_and_values():
    rules, kinds = set(), set()

    def reader(view, prompt, sensible):
        mall, option = view.mall, sensible()
        plan, human, value = mall.plan, mall.active, option.value
        rules.add(prompt.rule)
        assert human in mall.humans and human.seat in range(2) and mall.zombie_seat == 2
        assert human.margin == human.ammo - human.wounds and type(human.cards) is tuple
        assert view.seat == 2 or not (view.hand or view.dealt)
        assert mall.barricade > 0 <= mall.survivors + human.survivors and mall.turns_left > 0
        assert sum(map(mall.crowd, range(8))) == len(mall.zombies) and len(mall.waiting) == 8
        assert plan.names[28] == "Courtyard centre" and len(set(plan.symbols[:8])) == 4
        assert human.store == min(human.room // 3, 8)
        assert all(plan.distance[human.room][room] == 1 for room in plan.adjacent[human.room])
        for quest in mall.quests_of(human):
            assert quest.objective in mall.objectives
            assert quest.done == (quest.progress == quest.need)
            assert all(t.kind and t.room < 29 and t.holder in (None, 0, 1) for t in quest.tokens)
        match prompt.rule:
            case "turn.moves":
                kinds.add(value.kind)
                assert mall.turn.left >= 0
                assert (value.room == human.room) == (value.kind not in ("go", "shoot"))
            case "setup.humans" | "setup.zombie":
                assert option.id == f"keep:{value}"
            case "search.reveal" | "spawn.two":
                assert option.id.startswith("store:") and value in range(8)
            case "setup.hand" | "zombie.deal":
                assert value in view.hand
            case "noise.horde":
                assert option.id.startswith("horde:")
        return option

    znb.simulate("tiny-epic-zombies", 6, 3, bots=reader, seed=1, mode="coop-vs-zombie")
    assert kinds >= {"go", "shoot", "use", "work", "take", "play", "deliver", "end"}
    assert rules >= {
        *("turn.moves", "setup.humans", "setup.zombie", "search.reveal"),
        *("spawn.two", "setup.hand", "zombie.deal"),
    }
