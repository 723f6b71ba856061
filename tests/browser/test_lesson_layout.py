"""Every part of every lesson, on a projector and on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.classes import press, send, shows
from tests.browser.pages import DESKTOP, PHONE, guarded_page, open_app, wait_until_painted
from zombie_nb.teaching import lessons
from zombie_nb.teaching.lessons.library import entries
from zombie_nb.teaching.lessons.parts import Part

#: Each screen, its address's query, and its smallest text in pixels.
SCREENS = {"projector": (DESKTOP, "?classroom", 14), "phone": (PHONE, "", 11)}

_FAULTS = """(main, least) => {
    const faults = [];
    for (const box of document.querySelectorAll("html, body, .znb-layout, .znb-question")) {
        if (box.scrollWidth > box.clientWidth + 1) faults.push(`${box.className} scrolls sideways`);
    }
    const { left, top, right, bottom } = main.getBoundingClientRect();
    const uncovered = (y) => main.contains(document.elementFromPoint((left + right) / 2, y));
    if (!uncovered(top + 2) || !uncovered(bottom - 2) || bottom + scrollY > innerHeight) {
        faults.push(`the main control ends at ${Math.round(bottom + scrollY)}, out of sight`);
    }
    const texts = document.createTreeWalker(main.closest(".znb-layout"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const { data, parentElement: element } = texts.currentNode;
        if (!data.trim() || !element.checkVisibility()) continue;
        // On a phone the strip shows only the numbers of the other parts.
        const style = getComputedStyle(element, element.closest(".znb-parts") && "::first-letter");
        const matrix = element.getScreenCTM?.();
        const scale = matrix ? Math.hypot(matrix.a, matrix.b) : element.currentCSSZoom;
        const size = parseFloat(style.fontSize) * scale;
        if (size < least) faults.push(`“${data.trim()}” is ${size.toFixed(1)} pixels high`);
    }
    return faults.slice(0, 4);
}"""


def views(page, lesson):
    """Goes through the lesson. At each view it yields a name for it, and its main control."""

    def button(name):
        return page.get_by_role("button", name=name, exact=True)

    def open_part(part):
        # By script, since Playwright's own click would scroll back to the top.
        tab = button(f"{lesson.parts.index(part) + 1} {part.title}")
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
        tab.dispatch_event("click")
        expect(tab).to_contain_class("znb-primary")

    wait_until_painted(page)
    yield "dilemma", button(lesson.choices[1])
    press(page, lesson.choices[0])
    yield "predict", button("Record it")
    send(page, "Your prediction", "0.9")
    yield "try", button("Run to 1,000")
    press(page, "Run to 1,000")
    shows(page, "Of 1,000 trials", ".znb-caption")
    yield "tried", button("Run to 100,000")
    press(page, "Running chart")
    yield "running chart", button("Back to the picture")
    press(page, "Step through one")
    yield "board", button("Next step").or_(button("Another trial"))
    press(page, "Back to the picture")
    press(page, "Enter real dice")
    yield "real dice", button("Record my dice")
    open_part(Part.EXACT)
    yield "exact", button("Compare")
    for view in ("Another view", "Compare")[len(lesson.figures(1)) < 2 :]:
        press(page, view)
        expect(button(view)).to_contain_class("znb-primary")
        yield view.lower(), button(view)
    open_part(Part.CHANGE)
    yield "change", button("Reveal")
    send(page, "Your prediction", "1/2")
    shows(page, "You predicted")
    yield "changed", page.locator(".znb-stops")
    open_part(Part.CHECK)
    yield "check", button("Check")
    if Part.WHOLE_GAMES in lesson.parts:
        open_part(Part.WHOLE_GAMES)
        yield "whole games", button("Play 20 games each")
    open_part(Part.NEW_CASE)
    wrong, advice = next(iter(lesson.final.traps.items()))
    send(page, "Your answer", str(wrong))
    shows(page, advice)
    yield "new case", button("Check")


def faults_in(page, main, least):
    expect(main).to_be_visible()
    page.wait_for_timeout(300)  # for the rest of that repaint
    return main.evaluate(_FAULTS, least)


@pytest.mark.full
@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("entry", entries(), ids=lambda entry: entry.stem)
def test_each_part_is_legible_with_its_main_control_on_the_first_screen(
    browser, voila, entry, screen
):
    options, query, least = SCREENS[screen]
    with guarded_page(browser, **options) as page:
        open_app(page, voila, f"probability/{entry.stem}.ipynb{query}")
        found = {
            view: faults
            for view, main in views(page, lessons.lesson(entry.name))
            if (faults := faults_in(page, main, least))
        }
    assert not found
