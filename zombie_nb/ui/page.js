// What every page of ours does: it speaks and scrolls for its panels, and mends its controls.

const DOUBLE_MS = 500;
// What was said may have been a secret, and the device may be passed on.
const SPOKEN_MS = 1500;

function start({ box, model, signal, listen, on, observe }) {
  const say = voice(signal);
  eachPanel(model, signal, (panel, signal) => {
    // A panel may be on show in several cells. The first of them speaks for it.
    const voices = (panel.voices ??= new Set()).add(say);
    signal.addEventListener("abort", () => voices.delete(say));
    const speak = () => [...voices][0] === say && say(panel.get("spoken"));
    follow(panel, "change:spoken", speak, signal);
    follow(panel, "change:reveals", () => reveal(panel, box), signal);
    speak();
    if (panel.get("reveals")) reveal(panel, box);
  });

  box.toggleAttribute("data-was-live", model.comm_live); // see still.html
  const count = () => (box.dataset.repaints = model.get("repaints"));
  on("change:repaints", count);
  count();

  const warn = () => warnUnkept(model.get("unkept"));
  on("change:unkept", warn);
  if (model.get("unkept")) warn();

  nameSliders(box);
  observe(box, () => nameSliders(box));
  listen(window, "click", singleClicks(box));
  // JupyterLab would take the arrow keys, and move to another cell.
  listen(box, "focusin", ({ target }) => {
    if (target.matches("select, .noUi-handle")) target.setAttribute("data-lm-suppress-shortcuts", "");
  });
}

// A panel replaces its HTML whole, so it cannot be a live region itself.
function voice(signal) {
  const region = document.body.appendChild(document.createElement("div"));
  region.className = "znb-voice";
  region.setAttribute("role", "log");
  region.setAttribute("aria-live", "polite");
  region.style.cssText = "position:fixed;top:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)";
  signal.addEventListener("abort", () => region.remove());
  return (text) => {
    if (!text) return;
    const line = region.appendChild(document.createElement("p"));
    line.textContent = text;
    setTimeout(() => line.remove(), SPOKEN_MS);
  };
}

// One bar for the whole document, however many of our widgets it holds. Once closed it stays so.
function warnUnkept(text) {
  const shown = document.querySelector(".znb-unkept");
  if (shown?.firstChild.textContent === text) return;
  shown?.remove();
  if (!text) return;
  const bar = Object.assign(document.createElement("div"), { className: "znb-unkept" });
  const close = Object.assign(document.createElement("button"), { textContent: "Close" });
  close.onclick = () => (bar.hidden = true);
  bar.setAttribute("role", "alert");
  bar.append(text, close);
  document.body.append(bar);
}

// Calls `act` as each panel comes into this widget, with a signal that aborts when it leaves.
function eachPanel(widget, signal, act) {
  if (widget.has("spoken")) act(widget, signal);
  if (!widget.has("children")) return;
  const present = new Map();
  const update = () => {
    const children = signal.aborted ? [] : widget.get("children");
    for (const [child, stay] of present) {
      if (children.includes(child)) continue;
      stay.abort();
      present.delete(child);
    }
    for (const child of children.filter((child) => !present.has(child))) {
      present.set(child, new AbortController());
      eachPanel(child, present.get(child).signal, act);
    }
  };
  follow(widget, "change:children", update, signal);
  signal.addEventListener("abort", update);
  update();
}

function reveal(panel, box) {
  // By the next frame a panel that has only just come has its view.
  requestAnimationFrame(async () => {
    for (const { el } of await Promise.all(Object.values(panel.views ?? {}))) {
      if (box.contains(el)) el.scrollIntoView({ block: "nearest" });
    }
  });
}

// ipywidgets leaves a slider's handle without a name.
function nameSliders(box) {
  for (const handle of box.querySelectorAll(".noUi-handle:not([aria-label])")) {
    const label = handle.closest(".widget-slider")?.querySelector(".widget-label");
    if (label?.textContent) handle.setAttribute("aria-label", label.textContent);
  }
}

// On a control with the class znb-once, or inside a box that has it, a double click is one click.
// The second would undo the first, or land on whatever the first put in the control's place.
function singleClicks(box) {
  let pressed = -Infinity;
  return (event) => {
    if (event.detail > 1 && event.timeStamp - pressed < DOUBLE_MS) {
      event.stopImmediatePropagation();
      event.preventDefault();
    } else {
      const control = event.target.closest?.("button, summary, .widget-checkbox");
      pressed = box.contains(control) && control.closest(".znb-once") ? event.timeStamp : -Infinity;
    }
  };
}
