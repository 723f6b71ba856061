"""What must hold of any screen of a table."""

#: Each fault of the screen as it stands, in words.
FAULTS = """async (phone) => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const faults = [];
    const shown = (selector) => [...document.querySelectorAll(selector)].filter(
        (each) => each.checkVisibility({ visibilityProperty: true }) && each.getClientRects().length
    );
    const blame = (what, each) => faults.push(`${what}: ${each.outerHTML.slice(0, 120)}`);
    for (const each of shown("html, #rendered_cells, .znb-layout, .znb-side, .znb-seat")) {
        if (each.scrollHeight > each.clientHeight + 1) blame("too tall", each);
    }
    const holders = "html, .znb-place, .znb-part-panel, .znb-seat, .znb-question, .znb-sheet";
    for (const each of shown(holders)) {
        const corner = each.matches(".znb-part-panel") ? 2 : 0; // its "i" sits on its border
        if (each.scrollWidth > each.clientWidth + 1 + corner) blame("too wide", each);
    }
    const hand = phone ? "" : ", .znb-card";
    for (const each of shown(`.znb-ask, .znb-board${hand}`)) {
        const { top, bottom } = each.getBoundingClientRect();
        if (top < 0 || bottom > innerHeight) blame("off the screen", each);
    }
    for (const each of shown(".znb-table button")) {
        for (const node of [...each.childNodes].filter((node) => node.nodeType === 3)) {
            for (const { 0: word, index } of node.data.matchAll(/\\p{L}+/gu)) {
                const range = new Range();
                range.setStart(node, index);
                range.setEnd(node, index + word.length);
                const tops = [...range.getClientRects()].map((line) => line.top);
                if (tops.at(-1) > tops[0] + 5) blame(`"${word}" is broken`, each);
            }
        }
    }
    const pen = document.createElement("canvas").getContext("2d");
    for (const each of shown(".znb-sheet select")) {
        const { font, paddingLeft, paddingRight } = getComputedStyle(each);
        const arrow = 16;
        const room = each.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
        pen.font = font;
        for (const { text } of each.options) {
            if (pen.measureText(text).width > room) blame(`"${text}" is cut`, each);
        }
    }
    if (!phone) return faults;
    for (const each of shown(".znb-table :is(button, summary, select, input[type=text])")) {
        const { width, height } = each.getBoundingClientRect();
        if (Math.min(width, height) < 39.5) blame("small control", each);
    }
    for (const each of shown(".znb-table :not(svg *, style)")) {
        const words = [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
        const size = parseFloat(getComputedStyle(each).fontSize);
        if (words && size && size < 11) blame("small text", each);
    }
    return faults;
}"""
