// Fits a layout to the window. It sets data-shape and data-tab there, and phone.css does the rest.

// More than this above a table is a notebook's own text, and the page is meant to scroll.
const MOST_ABOVE = 240;

function start(view) {
  const layout = view.box.closest(".znb-layout");
  const open = tabs(view, layout);
  const refit = () => {
    if (!layout.offsetWidth) return;
    const shape = shapeFor(layout.offsetWidth);
    if (shape) layout.dataset.shape = shape;
    else delete layout.dataset.shape;
    measureAbove(layout);
    fitHand(layout);
  };
  // At the next frame, since a change of size inside an observer of sizes is reported as an error.
  let frame;
  const soon = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(refit);
  };
  const sizes = new ResizeObserver(soon);
  for (const each of [layout, ...above(layout)]) sizes.observe(each);
  view.signal.addEventListener("abort", () => sizes.disconnect());
  view.listen(window, "resize", soon);
  for (const each of layout.querySelectorAll(".znb-side > :is(.znb-question, .znb-hand)")) view.observe(each, soon);
  open("board");
  refit();
}

function shapeFor(width) {
  // Not the window's own height, which a phone's keyboard halves.
  const height = matchMedia("(pointer: coarse)").matches && document.activeElement.matches("input, textarea") ? screen.height : innerHeight;
  if (width > height && height <= 500 && width <= 1000) return "sideways";
  return width <= 720 || (width <= 1100 && height > width * 1.15) ? "upright" : "";
}

// What may push the layout down: the cell before its own, and a guide's bars.
function above(layout) {
  const cell = layout.closest(".jp-Cell")?.previousElementSibling;
  return [cell, ...layout.closest(".znb-table").children].filter(Boolean);
}

function measureAbove(layout) {
  if (!underVoila) return;
  let top = layout.getBoundingClientRect().top;
  for (let each = layout; each; each = each.parentElement) top += each.scrollTop;
  layout.style.setProperty("--tall", `calc(100dvh - ${top > MOST_ABOVE ? 0 : Math.ceil(top)}px)`);
}

// The hand's cards keep only their names if the question would otherwise have to scroll.
function fitHand(layout) {
  const [hand, question] = [".znb-hand", ".znb-question"].map((name) => layout.querySelector(`.znb-side > ${name}`));
  if (!hand?.querySelector(".znb-card") || !question) return;
  const side = hand.parentElement;
  side.classList.remove("znb-brief");
  const tight = [side, question].some((each) => each.scrollHeight > each.clientHeight + 1);
  side.classList.toggle("znb-brief", tight && !layout.dataset.shape);
}

function tabs({ box, listen, observe }, layout) {
  const open = (tab) => {
    layout.dataset.tab = tab;
    for (const button of box.querySelectorAll("button")) {
      button.setAttribute("aria-pressed", button.dataset.tab === tab);
      if (button.dataset.tab === tab) button.classList.remove("znb-unread");
    }
  };
  listen(layout, "click", ({ target }) => {
    const tab = box.contains(target) && target.closest("button")?.dataset.tab;
    if (tab) open(tab === layout.dataset.tab ? "board" : tab);
    else if (target.closest(".znb-odds-switch:not(.znb-primary)") && !layout.querySelector('[data-mode="over"]')) open("odds");
    // What follows a move, or a choice from the menu, is to be seen on the board.
    else if (target.closest(":is(.znb-choices, .znb-header, .znb-turning) button, .znb-part-move")) open("board");
  });
  const talk = layout.querySelector(".znb-lines");
  const mark = () => box.querySelector('[data-tab="talk"]').classList.toggle("znb-unread", layout.dataset.tab !== "talk");
  if (talk) observe(talk, mark);
  return open;
}
