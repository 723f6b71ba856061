"""What the game's page promises to someone who writes a bot."""

import zombie_nb as znb


def test_the_documented_fields_and_values():
    rules = set()

    def reader(view, prompt, sensible):
        mall, option = view.mall, sensible()
        rules.add(prompt.rule)
        assert len(view.hand) == view.held[view.seat] and view.deck >= 0 <= mall.round
        assert bool(view.found) == (prompt.rule == "truck.search")
        assert view.dice is None or len(view.dice) == 4
        assert view.destination in (None, *mall.zombies) and mall.chief in range(4)
        assert mall.points(view.seat) == sum(each.points for each in mall.alive(view.seat))
        for location in mall.zombies:
            assert all(each.at == location for each in mall.inside(location))
            assert mall.falls_at(location) >= 0
            assert not (location in mall.closed and mall.has_room(location))
        kinds = {each.kind for each in mall.alive() if each.seat == view.seat and not each.hidden}
        match prompt.rule.split("."):
            case ["destination", _]:
                assert option.value in mall.zombies
            case ["setup", "place"]:
                assert option.value[0] in kinds and option.value[1] in mall.zombies
            case ["move", "character"]:
                assert option.value.kind in kinds and option.value.to in mall.zombies
                assert option.value.sprint == option.id.startswith("sprint")
            case ["vote", "ballot" | "revote"]:
                assert option.value in [each.seat for each in mall.inside(mall.vote.at)]
            case ["attack", "victim"]:
                assert option.value in kinds and mall.vote.purpose == "victim"
        return option

    znb.simulate("mall-of-horror", 12, 4, bots=reader, seed=1)
    assert rules == {
        *("setup.place", "move.character", "truck.search", "card.camera"),
        *("destination.chief", "destination.secret", "destination.revenant"),
        *("vote.ballot", "vote.revote", "vote.cards"),
        *("attack.victim", "attack.cards", "attack.parking-cards"),
    }
