"""Do a lesson, and teach one, in Chromium."""

from playwright.sync_api import expect

from tests.browser.teachers import open_as_teacher


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def send(page, label, text):
    box = page.get_by_label(label, exact=True)
    box.fill(text)
    box.press("Enter")


def shows(page, text, panel=".znb-question"):
    expect(page.locator(panel)).to_contain_text(text)


def record(page):
    """Gives a function that returns all that the page holds, and all that it has been sent."""
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda it: frames.append(it)))

    def everything():
        assert frames
        sent = (it.decode(errors="replace") if isinstance(it, bytes) else it for it in frames)
        return "\n".join([page.content(), *sent])

    return everything


def open_class(page, server, lesson):
    open_as_teacher(page, server, f"teacher/class.ipynb?lesson={lesson}")
    # The key's holder gets any class that an earlier test left on this server.
    end = page.get_by_role("button", name="End the class")
    expect(end.or_(page.get_by_role("button", name="Open a class"))).to_be_visible()
    if end.is_visible():
        end.click()
        press(page, "Delete its results")
    press(page, "Open a class")
    return page.locator(".znb-invitation .znb-code").inner_text()


def predict(page, typed):
    press(page, "2 Predict")
    send(page, "Your prediction", typed)


def enter_dice(page, count, trials, send=True):
    page.get_by_label("Count", exact=True).fill(str(count))
    page.get_by_label("Trials", exact=True).fill(str(trials))
    if send:
        press(page, "Record my dice")
