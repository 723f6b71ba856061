"""Tabs of the static site, each with a data folder of its own, over one browser's storage."""

import asyncio
from contextlib import closing, contextmanager

import pytest

import zombie_nb as znb
from zombie_nb.sharing.database import FOLDER_VARIABLE, Database
from zombie_nb.sharing.kept import KeptGames, Overtaken
from zombie_nb.sharing.mirror import Mirror, Refused
from zombie_nb.sharing.stored import scribe_of, unpacked


class Storage:
    def __init__(self):
        self.files, self.refusal = {}, ""

    async def names(self):
        await self._asked()
        return list(self.files)

    async def exchange(self, name, known, fresh):
        await self._asked()
        if name in self.files and self.files[name].mark != known:
            return self.files[name]
        if fresh:
            self.files[name] = fresh
        return None

    async def _asked(self):
        await asyncio.sleep(0)
        if self.refusal:
            raise Refused(self.refusal)


class Tab:
    def __init__(self, folder, storage):
        self.folder, self.mirror, self.slot = folder, Mirror(folder, storage), None

    @contextmanager
    def games(self):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv(FOLDER_VARIABLE, str(self.folder))
            patch.setattr(Database, "on_commit", self.mirror.committed)
            with closing(KeptGames()) as games:
                yield games

    def keep(self, game):
        with self.games() as games:
            self.slot = games.keep(self.slot, "me", game, scribe_of(game).draft({}))

    def moves(self):
        """In each game that this tab can continue, by its id."""
        with self.games() as games:
            found = [unpacked(games.fetch(each.key)[1])[0] for each in games.unfinished("me")]
        return {game.rules.id: game.moves for game in found}


@pytest.fixture
def storage():
    return Storage()


@pytest.fixture
def open_tab(tmp_path_factory, storage):
    async def opened():
        tab = Tab(tmp_path_factory.mktemp("tab"), storage)
        await tab.mirror.load()
        return tab

    return opened


async def rest():
    await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})


def played(moves, name="zombie-mall"):
    game = znb.new_game(name, seed=1)
    for _ in range(moves):
        game.play(game.prompt.options[0].id)
    return game


def test_two_tabs_that_write_at_once_both_keep_their_games(open_tab):
    async def visit():
        first, second = await open_tab(), await open_tab()
        for moves in range(1, 5):
            first.keep(played(moves))
            second.keep(played(2 * moves, "mall-of-horror"))
            await asyncio.sleep(0)  # so that the next move comes in the middle of storing this
        await rest()
        assert (await open_tab()).moves() == {"zombie-mall": 4, "mall-of-horror": 8}

    asyncio.run(visit())


def test_a_tab_that_has_heard_of_anothers_move_does_not_write_over_it(open_tab):
    async def visit():
        first = await open_tab()
        first.keep(played(1))
        await rest()
        second = await open_tab()
        second.slot = first.slot
        with second.games() as games:  # a page's connection stays open
            games.unfinished("me")
            first.keep(played(3))
            await rest()
            second.mirror.changed("games.sqlite")
            await rest()
            assert games.fetch(first.slot.key)[0] == first.slot
        with pytest.raises(Overtaken):
            second.keep(played(2))

    asyncio.run(visit())


def test_of_two_moves_in_one_game_at_one_instant_the_first_stays_whole(open_tab):
    async def visit():
        first = await open_tab()
        first.keep(played(1))
        await rest()
        second = await open_tab()
        second.slot = first.slot
        first.keep(played(30))
        second.keep(played(2))
        await rest()
        assert second.moves() == (await open_tab()).moves() == {"zombie-mall": 30}

    asyncio.run(visit())


def test_what_was_refused_is_said_and_is_stored_once_there_is_room(open_tab, storage):
    async def visit():
        storage.refusal = "Full."
        tab = await open_tab()
        assert tab.mirror.trouble == "Full."
        tab.keep(played(1))
        await rest()
        assert (tab.mirror.trouble, tab.moves(), storage.files) == ("Full.", {"zombie-mall": 1}, {})
        storage.refusal = ""
        tab.keep(played(2))
        await rest()
        assert (tab.mirror.trouble, (await open_tab()).moves()) == ("", {"zombie-mall": 2})

    asyncio.run(visit())


def test_a_transaction_that_failed_is_not_done_again(open_tab):
    async def visit():
        first, second = await open_tab(), await open_tab()
        first.keep(played(1))
        with second.games() as games, pytest.raises(ZeroDivisionError), games.transaction():
            games.write("DELETE FROM games")
            raise ZeroDivisionError
        second.keep(played(2, "mall-of-horror"))
        await rest()
        assert (await open_tab()).moves() == {"zombie-mall": 1, "mall-of-horror": 2}

    asyncio.run(visit())
