"""What the game's page promises to someone who writes a bot."""

import zombie_nb as znb


def check_state(state):
    assert state.round >= 0 <= state.ap and state.active in state.humans
    assert all(each in state.living() for each in state.in_car())
    for human in state.living():
        assert human.name and human.seat in (0, 1) and human.wounds in range(4)
        assert all(isinstance(id, str) for id in human.items)
        assert not human.weapon or (human.weapon.card and human.weapon.empty in (True, False))
    for zombie in state.zombies:
        assert state.figures()[zombie.at].number == zombie.number
        assert zombie.facing in range(4) and zombie.ap >= 0
    assert all(isinstance(id, str) for id in (*state.barricades, *state.unsearched(), state.cellar))
    assert state.keys_found or not state.in_car()


def test_the_documented_fields_and_values():
    rules = set()

    def reader(view, prompt, sensible):
        state, options = view.state, {option.id: option for option in prompt.options}
        rules.add(prompt.rule.partition(".")[0] if "card." in prompt.rule else prompt.rule)
        check_state(state)
        for id, option in options.items():
            match id.split(":"):
                case ["forward"]:
                    onward = state.ways.steps[state.active.at][state.active.facing]
                    assert onward and onward not in state.figures()
                case ["place", square, "east"]:
                    assert option.value == (tuple(map(int, square.split(","))), 1)
                case ["zombie", number, action]:
                    assert option.value == (int(number), action)
                case ["edge", "south"]:
                    assert option.value == 2
                case ["keep", "old"]:
                    assert option.value in [human.weapon for human in state.humans]
        return sensible()

    znb.simulate("zombie-plague", 3, 3, bots=reader, seed=1)
    assert rules >= {
        *("human.points", "setup.place", "zombie.spawn", "human.hold"),
        *("zombie.points", "setup.wild", "card"),
    }
