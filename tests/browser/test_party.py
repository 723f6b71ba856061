"""Shared tables and kept games in Chromium, each person in a browser context of their own."""

import html
import re
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

import zombie_nb as znb
from tests.browser.pages import PHONE, assert_accessible, guarded_page, open_app
from tests.browser.party import at_the_table, host_a_table, sit
from tests.browser.table import TablePage
from tests.hosting.servers import CLI, running, wait_for
from tests.ui.long_games import long_game
from zombie_nb.engine import bots
from zombie_nb.games.mall_of_horror.content.parts import CARDS
from zombie_nb.hosting.address import choose_address
from zombie_nb.sharing.kept import KeptGames
from zombie_nb.sharing.participant import Participant
from zombie_nb.sharing.stored import scribe_of, unpacked
from zombie_nb.sharing.tables import Tables

GAME, SEED = "mall-of-horror", 5
NASTY = "<img src=x onerror=alert(1)>"


@pytest.fixture
def serve(chromium, data, tmp_path):
    """Starts a server that wants its token, always on the same port and data."""
    port = choose_address("127.0.0.1", 0, default_port=0).port
    return lambda: running([*CLI, "--token", "--no-browser", "--port", str(port)], tmp_path)


def stored(code):
    return Participant(Tables(), code, "").game


def overhear(page):
    """All that the server sends to a page, as it arrives."""
    heard = []

    def frame(payload):
        heard.append(payload if isinstance(payload, str) else payload.decode(errors="ignore"))

    def document(response):
        if response.request.resource_type == "document" and response.ok:
            heard.append(response.text())

    page.on("websocket", lambda socket: socket.on("framereceived", frame))
    page.on("response", document)
    return heard


def words(heard):
    """Without the escapes of JSON and HTML."""
    unescape = re.compile(r"\\u([0-9a-f]{4})")
    return html.unescape(unescape.sub(lambda code: chr(int(code[1], 16)), "\n".join(heard)))


def cards_ever_held(game, seat):
    box, steps = game.rules, game.history().forwards()
    views = [box.view(state, game.setup, seat) for step in steps for state in game.moments(step)]
    return {card.text for view in [*views, game.view(seat)] for card in box.status(view).hand}


def kill_kernels(server):
    for kernel in server.kernels:
        kernel.kill()


@pytest.mark.parametrize("moves", [24, 1000])
@pytest.mark.full
def test_three_people_play_on_their_own_devices_and_learn_no_secret(browser, serve, moves):
    with serve() as server, ExitStack() as stack:
        pages = [stack.enter_context(guarded_page(browser, **kind)) for kind in ({}, {}, PHONE)]
        host, laptop, phone = pages
        link, code = host_a_table(host, server, GAME, players=3, seed=SEED)
        heard = [overhear(page) for page in pages]
        phone.goto(link)
        open_app(laptop, server, "play/join.ipynb")
        laptop.get_by_label("Code").fill(code.lower())
        laptop.get_by_role("button", name="Join").click()
        sit(host, "Ann", 0), sit(laptop, "<img src=x>=1+1", 1), sit(phone, "Zoë", 2, "tap")
        # The host's first page had a game of its own, and its socket is older than the listener.
        host.reload()
        expect(host.locator(".znb-lobby")).to_contain_text("3 of 3")
        assert_accessible(host, ".znb-table")
        host.get_by_role("button", name="Start the game").click()
        tables = [at_the_table(page) for page in pages]
        tables[2].touch = True
        expect(host).to_have_title(f"▶ Your move: Mall of Horror, table {code}")
        expect(phone).to_have_title(f"Mall of Horror, table {code}")
        tables[2].open_tab("talk")
        phone.get_by_label("Message").press_sequentially("half a")
        phone.get_by_label("Message").blur()
        phone.get_by_label("Message").fill(NASTY)
        phone.keyboard.press("Enter")
        expect(laptop.locator(".znb-lines")).to_have_text(f"Zoë: {NASTY}")
        laptop.get_by_label("Message").press_sequentially("Hi")
        tables[1].press("Send")
        expect(phone.locator(".znb-lines").get_by_text("Hi", exact=True)).to_have_count(1)
        assert_accessible(phone, ".znb-table")
        tables[2].open_tab("board")

        together = False
        while not (game := stored(code)).result and game.moves < moves:
            together |= len(game.prompts) > 1
            if asked := [table for table in tables if table.mode == "asking"]:
                asked[0].follow_hint()

        game = stored(code)
        assert together and not any(page.locator("img[src=x]").count() for page in pages)
        secrets = {event.text for seat in range(3) for event in game.events(seat) if event.audience}
        keys = [page.url.rpartition("key=")[2] for page in pages]
        for seat, table in enumerate(tables):
            if game.result:
                expect(table.page.locator(".znb-verdict")).to_be_visible()
            sent, known = words(heard[seat]), " ".join(e.text for e in game.events(seat))
            own = {text for text in secrets if text in known}
            assert {text for text in secrets if text in sent} <= own and any(t in sent for t in own)
            shown = {card.text for card in CARDS.values() if f">{card.text}</span>" in sent}
            assert shown and shown <= cards_ever_held(game, seat)
            assert [key in sent for key in keys] == [each == seat for each in range(3)]
            assert "H4sI" not in sent  # how a gzipped save begins, in base 64


@pytest.mark.full
def test_a_seat_outlives_a_double_tap_a_killed_kernel_and_a_restart(browser, serve):
    with guarded_page(browser, **PHONE) as page:
        with serve() as server:
            _, code = host_a_table(page, server, GAME, players=3, seed=SEED)
            sit(page, "Ann", 0)
            page.get_by_role("button", name="Start the game").click()
            table = at_the_table(page)
            table.act(lambda: table.choices.first.dblclick(delay=60))
            expect(table.question).to_contain_text("Your move")
            moves, question = stored(code).moves, table.question.inner_text()
            assert moves == 3
            with page.expect_navigation():
                kill_kernels(server)
            table = at_the_table(page)
            assert table.question.inner_text() == question
            for process in server.process, *server.kernels:
                process.kill()
        expect(page.get_by_text("No move is lost")).to_be_visible()
        table.choices.first.click(force=True)
        with ExitStack() as stack:
            with page.expect_navigation():
                stack.enter_context(serve())
            table = at_the_table(page)
            assert (table.question.inner_text(), stored(code).moves) == (question, moves)
            twin = stored(code)
            bots.move(twin, 0, twin.rules.sensible)
            bots.play_out(twin, dict.fromkeys((1, 2), twin.rules.sensible))
            table.follow_hint()
            wait_for(lambda: stored(code).events() == twin.events(), "the move and the bots'")
            page.goto("about:blank")


@pytest.mark.full
def test_a_game_is_continued_and_downloads_after_its_kernel_has_died(page, serve, tmp_path):
    with serve() as server:
        open_app(page, server, f"play/{GAME}.ipynb")
        table = TablePage(page)
        table.set_speed("Instant")
        table.new_game(seed=SEED)
        table.act(lambda: table.choices.first.dblclick(delay=60))
        expect(table.log.get_by_text("Red's")).to_have_count(1)
        expect(page).to_have_url(re.compile(r"continue\.ipynb\?game="))
        question = table.question.inner_text()
        expect(page.locator(".znb-saving")).to_have_attribute("data-held", "")

        kill_kernels(server)
        expect(page.get_by_text("Your game is kept")).to_be_visible()
        with page.expect_download() as download:
            table.button("Save").click()
        download.value.save_as(tmp_path / "game.json")
        game = znb.load(tmp_path / "game.json")
        assert game.moves == 4 and game.prompt.text in question

        page.get_by_role("link", name="zombie-nb").click()
        expect(page.locator(".znb-doors")).to_be_visible()
        assert_accessible(page, ".znb-doors, .znb-shelf")
        page.get_by_role("link", name="Continue Mall of Horror").click()
        assert TablePage(page).question.inner_text() == question
        expect(page.locator(".znb-playback select")).to_have_value("Instant")
        page.goto("about:blank")


@pytest.mark.full
def test_the_page_joins_a_long_save_up_as_the_kernel_would(page, serve, tmp_path):
    game = long_game(1000)
    slot = KeptGames().keep(None, "ann", game, scribe_of(game).draft({}))
    with serve() as server:
        open_app(page, server, f"play/continue.ipynb?game={slot.key}")
        table = TablePage(page)
        table.set_speed("Instant")
        expect(page.locator(".znb-saving")).to_have_attribute("data-held", "")
        for _ in range(30):
            table.follow_hint()
        for _ in range(12):
            table.press("Undo")
        kill_kernels(server)
        with page.expect_download() as download:
            table.button("Save").click()
        kept, _ = unpacked(KeptGames().fetch(slot.key)[1])
        assert kept.moves > 1000
        assert Path(download.value.path()).read_text() == scribe_of(kept).draft({}).text
        page.goto("about:blank")


@pytest.mark.full
def test_a_locked_phone_is_away_and_a_bot_plays_until_its_player_is_back(browser, serve):
    with serve() as server, guarded_page(browser) as host, guarded_page(browser, **PHONE) as phone:
        link, _ = host_a_table(host, server, GAME, players=3, seed=SEED)
        phone.goto(link)
        sit(phone, "Zoë", 0, "tap"), sit(host, "Ann", 1)
        host.get_by_role("button", name="Start the game").click()
        phone.evaluate(
            "Object.defineProperty(document, 'hidden', {value: true, configurable: true})"
        )
        expect(host.locator(".znb-away")).to_contain_text("Zoë is away.")
        assert_accessible(host, ".znb-table")
        host.get_by_role("button", name="Let a bot play for Zoë").click()
        expect(TablePage(host).question).to_contain_text("Your move, Ann")
        phone.evaluate("delete document.hidden")
        phone.get_by_role("button", name="Back to my seat").tap()
        expect(host.locator(".znb-lines")).to_contain_text("Zoë is back.")
        expect(host.locator(".znb-away-1")).to_have_count(0)
