// Shows each tip once in this browser, and works the switch that turns them off.

const STORE = "zombie-nb tips";
const CHANGED = "znb-tips";
// A tip that was in sight for less than this has not been seen.
const GLIMPSE_MS = 1000;

// A browser may refuse to store anything. Then the page remembers for as long as it is open.
function recall() {
  try {
    const { off, seen } = window.znbTips ?? JSON.parse(localStorage.getItem(STORE));
    return { off: off === true, seen: [...seen] };
  } catch {
    return { off: false, seen: [] };
  }
}

function remember(change) {
  const memory = { ...recall(), ...change };
  try {
    localStorage.setItem(STORE, JSON.stringify(memory));
  } catch {
    window.znbTips = memory;
  }
  window.dispatchEvent(new Event(CHANGED));
}

function start(view) {
  const update = view.box.matches(".znb-tip-switch") ? workTheSwitch(view) : offerTips(view);
  view.observe(view.box, update);
  view.listen(window, CHANGED, update);
  view.listen(window, "storage", update);
  update();
}

function workTheSwitch({ box, listen }) {
  listen(box, "click", ({ target }) => {
    if (target.dataset.tips === "switch") remember({ off: !target.checked });
    if (target.dataset.tips === "forget") remember({ off: false, seen: [] });
  });
  return () => {
    const { off, seen } = recall();
    const [tick, forget] = box.querySelectorAll("[data-tips]");
    if (tick) [tick.checked, forget.disabled] = [!off, !seen.length];
  };
}

function offerTips({ box, listen, observe, signal }) {
  const side = box.parentElement;
  const [layout, question] = [side.parentElement, side.querySelector(".znb-question")];
  box.setAttribute("role", "status");
  // The tip on offer. Someone else's move may interrupt the question, and then it comes back.
  let offer = null;
  let glimpse, frame;

  const markSeen = ({ key }) => {
    const { seen } = recall();
    if (!seen.includes(key)) remember({ seen: [...seen, key] });
  };
  const sight = new IntersectionObserver((changes) => {
    clearTimeout(glimpse);
    const covered = getComputedStyle(box).visibility === "hidden";
    if (offer && changes.at(-1).isIntersecting && !covered) glimpse = setTimeout(markSeen, GLIMPSE_MS, offer);
  });
  signal.addEventListener("abort", () => sight.disconnect());

  // It takes only room that the question leaves. Otherwise it folds into a button, which takes none.
  const place = () => {
    // The board must not give way to a tip, and the panels' column may have room: see fitting.js.
    const lent = layout.style.getPropertyValue("--wanted");
    layout.style.removeProperty("--wanted");
    box.dataset.shown = "folded";
    const room = () => [question.offsetHeight, side.scrollHeight].join();
    const before = room();
    box.dataset.shown = "open";
    if (room() !== before) side.classList.add("znb-tip-aside");
    if (room() !== before && !offer.unfolded) box.dataset.shown = "folded";
    layout.style.setProperty("--wanted", lent);
  };

  const update = () => {
    const tip = box.querySelector("[data-kind]");
    const { off, seen } = recall();
    const key = tip && `${tip.dataset.kind} ${tip.dataset.reader}`.trim();
    const occasion = tip?.dataset.occasion;
    const answered = offer?.acted && occasion !== offer.occasion;
    if (off || answered || (key && key !== offer?.key)) offer = null;
    if (key && !off && !seen.includes(key) && !seen.includes(tip.dataset.kind)) offer ??= { key };
    if (key && offer) {
      offer.occasion = occasion;
      place();
    } else delete box.dataset.shown;
    clearTimeout(glimpse);
    sight.disconnect();
    if (box.dataset.shown === "open" && !seen.includes(key)) sight.observe(tip);
  };
  // A tip and its question arrive apart, so measure them just before they are painted.
  const soon = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(update);
  };
  observe(question, soon);
  listen(window, "resize", soon);

  for (const type of ["pointerdown", "keydown"]) {
    listen(layout, type, ({ target }) => {
      if (offer) offer.acted = true;
      if (offer && box.querySelector(".znb-advice")?.offsetHeight && question.contains(target)) markSeen(offer);
    });
  }
  listen(box, "click", ({ target }) => {
    const wish = target.dataset.tips;
    if (!wish || !offer) return;
    markSeen(offer);
    if (wish === "unfold") offer.unfolded = true;
    else offer = null;
    if (wish === "off") remember({ off: true });
    const byKeyboard = target.matches(":focus-visible");
    update();
    // The button that had the focus is gone.
    const next = offer ? box.querySelector('[data-tips="dismiss"]') : question.querySelector(".znb-choices button:not(.znb-hidden)");
    if (byKeyboard) next?.focus();
  });
  return soon;
}
