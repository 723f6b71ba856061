// Shows each tip once in this browser, and works the switch that turns them off.

const STORE = "zombie-nb tips";
const CHANGED = "znb-tips";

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

function offerTips({ box, listen, signal }) {
  box.setAttribute("role", "status");
  // The tip being read. Someone else's move may interrupt the question, and then it comes back.
  let reading = null;
  let acted = false;
  // One that is under a sheet, or off the screen, has not been seen yet.
  const sight = new IntersectionObserver((changes) => {
    const { seen } = recall();
    const inSight = changes.some((change) => change.isIntersecting && change.target.isConnected);
    if (inSight && reading && !seen.includes(reading)) remember({ seen: [...seen, reading] });
  });
  signal.addEventListener("abort", () => sight.disconnect());

  const update = () => {
    const tip = box.querySelector("[data-kind]");
    const { off, seen } = recall();
    const key = tip && `${tip.dataset.kind} ${tip.dataset.reader}`.trim();
    if (off || (key !== reading && (key || acted))) reading = null;
    if (key && !off && !reading && !seen.includes(key) && !seen.includes(tip.dataset.kind)) {
      [reading, acted] = [key, false];
    }
    const shown = Boolean(key) && key === reading;
    box.toggleAttribute("data-shown", shown);
    sight.disconnect();
    if (shown && !seen.includes(key)) sight.observe(tip);
  };

  const table = box.closest(".znb-table");
  for (const type of ["pointerdown", "keydown"]) listen(table, type, () => (acted = true));
  listen(box, "click", ({ target }) => {
    if (!target.dataset.tips) return;
    const seen = [...new Set([...recall().seen, reading])];
    reading = null;
    remember({ seen, off: target.dataset.tips === "off" });
    // The button is gone, so a keyboard goes back to the question.
    if (target.matches(":focus-visible")) table.querySelector(".znb-choices button:not(.znb-hidden)")?.focus();
  });
  return update;
}
