// A widget replaces its HTML whole, so it cannot be a live region or run a script. Instead:
// data-znb-say="…" is read out by screen readers whenever it changes,
// data-znb-address="…" becomes the address that a reload of the app opens,
// data-znb-keep="…" sets one parameter of that address to its data-znb-value, and
// data-znb-reveal scrolls its widget into sight.
// On a control with the class znb-once, or inside a box that has it, a double click is one click.
if (!window.znbWatching) {
  window.znbWatching = true;
  const voice = document.body.appendChild(document.createElement("div"));
  voice.className = "znb-voice";
  voice.setAttribute("role", "log");
  voice.setAttribute("aria-live", "polite");
  voice.style.cssText = "position:fixed;top:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)";
  const said = new WeakMap();
  const say = (mark) => {
    const widget = mark.closest(".jupyter-widgets") ?? voice;
    const text = mark.dataset.znbSay;
    if (text && said.get(widget) !== text) {
      const line = voice.appendChild(document.createElement("p"));
      line.textContent = text;
      // It may have been a secret, and the device may be passed on.
      setTimeout(() => line.remove(), 1500);
    }
    said.set(widget, text);
  };
  const readdress = (mark) => {
    const next = new window.URL(mark.dataset.znbAddress, document.baseURI);
    const folder = (url) => url.pathname.replace(/[^/]*$/, "");
    // In another folder the page's own relative links would break.
    if (!("voila" in document.body.dataset) || folder(next) !== folder(location)) return;
    const classroom = new URLSearchParams(location.search).get("classroom");
    if (classroom !== null) next.searchParams.set("classroom", classroom);
    history.replaceState(null, "", next);
  };
  const keep = ({ dataset }) => {
    const next = new window.URL(location);
    next.searchParams.set(dataset.znbKeep, dataset.znbValue);
    if ("voila" in document.body.dataset) history.replaceState(null, "", next);
  };
  const reveal = (mark) => mark.closest(".jupyter-widgets")?.scrollIntoView({ block: "nearest" });
  // ipywidgets leaves a slider's handle without a name.
  const name = (handle) => {
    const label = handle.closest(".widget-slider")?.querySelector(".widget-label");
    if (label?.textContent) handle.setAttribute("aria-label", label.textContent);
  };
  const acts = {
    "[data-znb-say]": say,
    "[data-znb-address]": readdress,
    "[data-znb-keep]": keep,
    "[data-znb-reveal]": reveal,
    ".noUi-handle": name,
  };
  const look = (node) => {
    for (const [marks, act] of Object.entries(acts)) {
      if (node.matches?.(marks)) act(node);
      node.querySelectorAll?.(marks).forEach(act);
    }
  };
  const onChanges = (changes) => changes.forEach((change) => change.addedNodes.forEach(look));
  new MutationObserver(onChanges).observe(document.body, { childList: true, subtree: true });
  look(document.body);
  // The second click would undo the first, or land on whatever the first put in the control's place.
  const DOUBLE_MS = 500;
  let pressed = -Infinity;
  const once = (event) => {
    if (event.detail > 1 && event.timeStamp - pressed < DOUBLE_MS) {
      event.stopImmediatePropagation();
      event.preventDefault();
    } else {
      const control = event.target.closest?.("button, summary, .widget-checkbox");
      pressed = control?.closest(".znb-once") ? event.timeStamp : -Infinity;
    }
  };
  window.addEventListener("click", once, true);
  // JupyterLab would take the arrow keys, and move to another cell.
  const keepArrows = ({ target }) =>
    target.matches?.(".znb-table :is(select, .noUi-handle)") && target.setAttribute("data-lm-suppress-shortcuts", "");
  window.addEventListener("focusin", keepArrows, true);
}
