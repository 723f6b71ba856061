// Fits a layout to the window and to what it holds. It sets data-shape, and phone.css does the rest.

// More than this above a table is a notebook's own text, and the page is meant to scroll.
const MOST_ABOVE = 240;
// Room for the tabs, a heading and about five rows.
const LEAST_ODDS = 190;
const SCROLLERS = ".znb-place, .znb-hand, .znb-reading, .znb-question, .znb-question > :is(.znb-choices, .znb-notice)";

const excess = (element) => Math.max(element.scrollHeight - element.clientHeight - 1, 0);

// Returns a way to ask for another fitting.
function keepFitted({ listen, observe, signal }, layout) {
  const refit = () => {
    if (!layout.offsetWidth) return;
    const shape = shapeFor(layout.offsetWidth);
    if (shape !== layout.dataset.shape) shape ? (layout.dataset.shape = shape) : delete layout.dataset.shape;
    measureAbove(layout);
    for (const each of layout.querySelectorAll("[data-more]")) delete each.dataset.more;
    fitSide(layout);
    if (shape === "upright") fitQuestion(layout);
    // A phone draws no scroll bars.
    if (shape) for (const each of [...layout.querySelectorAll(SCROLLERS)].filter(excess)) each.dataset.more = "";
    showHinted(layout);
  };
  // At the next frame, since a change of size inside an observer of sizes is reported as an error.
  let frame;
  const soon = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(refit);
  };
  // The cell before the table's own, and a guide's bars, may push it down.
  const above = [layout.closest(".jp-Cell")?.previousElementSibling, ...layout.closest(".znb-table").children];
  const sizes = new ResizeObserver(soon);
  for (const each of [layout, ...above, ...layout.querySelectorAll(".znb-tips")]) if (each) sizes.observe(each);
  signal.addEventListener("abort", () => sizes.disconnect());
  listen(window, "resize", soon);
  listen(layout, "toggle", soon);
  for (const each of layout.querySelectorAll(".znb-side > :is(.znb-question, .znb-reading, .znb-odds)")) observe(each, soon);
  // A hint's button may get its star well after the hint's words have come.
  for (const each of layout.querySelectorAll(".znb-question > .znb-choices")) observe(each, soon, { attributeFilter: ["class"] });
  refit();
  return soon;
}

function shapeFor(width) {
  // A phone's keyboard may halve the window.
  const touch = matchMedia("(pointer: coarse)").matches;
  const typing = touch && document.activeElement.matches("input, textarea");
  const height = typing && screen.orientation?.type.startsWith("portrait") ? screen.height : innerHeight;
  if (width > height && height <= 500 && width <= 1000) return "sideways";
  if (width <= 720 || (touch && width <= 1100 && height > width * 1.15)) return "upright";
}

function measureAbove(layout) {
  if (!underVoila) return;
  let top = layout.getBoundingClientRect().top;
  for (let each = layout; each; each = each.parentElement) top += each.scrollTop;
  layout.style.setProperty("--tall", `calc(100dvh - ${top > MOST_ABOVE ? 0 : Math.ceil(top)}px)`);
}

// Before the question has to scroll, a tip moves aside, and then the cards keep only their names.
// If the odds are still too cramped to read, they move aside too.
function fitSide(layout) {
  const side = layout.querySelector(":scope > .znb-side");
  const odds = side.querySelector(":scope > .znb-odds");
  const measures = ["znb-tip-aside", "znb-brief"];
  const parts = [side, ...side.querySelectorAll(":scope > :is(.znb-question, .znb-hand, .znb-odds)")];
  const tighten = () => {
    side.classList.remove(...measures);
    for (const measure of layout.dataset.shape ? [] : measures) if (parts.some(excess)) side.classList.add(measure);
  };
  side.classList.remove("znb-odds-aside");
  tighten();
  if (layout.dataset.shape || !odds || !excess(odds) || odds.offsetHeight >= LEAST_ODDS) return;
  side.classList.add("znb-odds-aside");
  side.style.setProperty("--odds", `${odds.offsetHeight}px`);
  tighten();
}

// The board gives up a little of its height before a question scrolls. It keeps still in playback.
function fitQuestion(layout) {
  const question = layout.querySelector(".znb-question");
  if (!question || layout.matches(".znb-watching")) return;
  layout.style.removeProperty("--wanted");
  const log = layout.querySelector(".znb-log");
  log.style.setProperty("--latest", `${log.querySelector("summary")?.offsetHeight ?? 0}px`);
  const wanted = [question, ...question.querySelectorAll(SCROLLERS)].reduce((sum, each) => sum + excess(each), 0);
  if (wanted) layout.style.setProperty("--wanted", `${wanted + 4}px`);
}

// A long hint takes its room from the buttons, and must not hide the one that it means.
function showHinted(layout) {
  const hinted = layout.querySelector(".znb-question:has(.znb-hint) .znb-choices .znb-primary");
  if (!hinted) return;
  hinted.parentElement.scrollTop = hinted.offsetTop;
  // The whole question may have been scrolled too, to reach Hint.
  const question = hinted.closest(".znb-question");
  question.scrollTop -= Math.max(question.getBoundingClientRect().top + 6 - hinted.getBoundingClientRect().top, 0);
}
