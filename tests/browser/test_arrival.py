"""A pupil who types the address from the teacher's screen, and gets a kernel that was ready."""

import re
from contextlib import suppress

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.classes import open_class, predict
from tests.browser.pages import PHONE, guarded_page, wait_until_painted
from tests.hosting.servers import CLI, QUIETLY, running, wait_for
from zombie_nb.hosting.reserve import SIZE_VARIABLE


@pytest.mark.full
def test_a_pupil_does_a_lesson_in_a_spare_kernel(browser, tmp_path, data):
    with (
        running([*CLI, *QUIETLY, "--token"], tmp_path, env={SIZE_VARIABLE: "1"}) as server,
        guarded_page(browser) as teacher,
        guarded_page(browser, **PHONE) as pupil,
    ):
        code = open_class(teacher, server, "car")
        words = teacher.locator(".znb-invitation").first.inner_text()
        address, token = re.search(r"Open (\S+) with the token ([A-Z-]+)", words).groups()
        (spare,) = wait_for(lambda: _spares(server), "a spare")
        wait_for(lambda: not spare.cpu_percent(1), "it to be ready")

        pupil.goto(f"http://{address}")
        pupil.get_by_label("Token").fill(token)
        pupil.get_by_role("button", name="Come in").click()
        wait_until_painted(pupil)
        config = pupil.locator("#jupyter-config-data").text_content()
        assert re.search(r'"kernelId": "(.*?)"', config)[1] in " ".join(spare.cmdline())
        expect(pupil.locator(".znb-lesson").first).to_contain_text(code)
        predict(pupil, "2/3")
        expect(pupil.get_by_role("button", name="3 Try it")).to_be_enabled()
        assert not server.tracebacks()


def _spares(server):
    with suppress(psutil.Error):  # the kernel of the teacher's last page may be stopping
        return [it for it in server.kernels if it.environ().get("ZOMBIE_NB_VISITOR") == "nobody"]
