"""The end screen at a shared table."""

import zombie_nb as znb
from tests.ui.party.test_party import party, play, settle


def test_at_a_shared_table_only_the_host_is_offered_a_rematch(visit):
    host, ann = party(visit, znb.new_game("mall-of-horror", 3, seed=7), "Ann")
    play([ann, host], 500)
    assert (host.labels("farewell"), ann.labels("farewell")) == (["Rematch", "Close"], ["Close"])
    assert "the host can start a rematch" in ann.text("ending")
    host.buttons("farewell")[0].click()
    settle(host, ann)
    assert not ann.find("finale") and ann.game.result is None
