// What a table needs of the page itself: one move for one gesture, and the keyboard's place.

const DOUBLE_MS = 400;
const PATIENCE_MS = 3000;

function start(view) {
  // The question is drawn afresh as the last part of every repaint.
  const onRepaint = (act) => view.observe(view.box.querySelector(".znb-ask"), act);
  oneMoveAGesture(view, onRepaint);
  keepTheFocus(view, onRepaint);
  steerByArrows(view);
}

// Buttons are relabelled in place, so a second click would answer the next question unseen.
function oneMoveAGesture({ box, listen }, onRepaint) {
  let last = { at: -Infinity };
  onRepaint(() => (last.answered = true));
  const oneMove = (event, targets, repeated) => {
    if (!event.target.closest(targets)) return;
    const gap = event.timeStamp - last.at;
    const unanswered = !last.answered && gap < PATIENCE_MS;
    if (repeated(gap) || (unanswered && !event.target.closest(".znb-sheet"))) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      last = { at: event.timeStamp, x: event.clientX, y: event.clientY };
    }
  };
  let touch = false;
  listen(box, "pointerdown", (event) => (touch = event.pointerType === "touch"));
  listen(box, "click", (event) => {
    const near = touch && Math.hypot(event.clientX - last.x, event.clientY - last.y) < 20;
    oneMove(event, ".znb-question button, .znb-sheet .widget-button", (gap) => event.detail > 1 && gap < DOUBLE_MS);
    if (event.target.closest(".znb-zoom")) return;
    // A first tap that only showed a move is waiting for the second.
    const confirms = box.querySelector(".znb-aim:not([hidden])");
    oneMove(event, ".znb-window", (gap) => !confirms && (near || (!touch && event.detail > 1)) && gap < DOUBLE_MS);
  });
}

// A button that is hidden while events play loses the focus. The next question gets it back.
function keepTheFocus({ box, listen }, onRepaint) {
  let typing = false;
  listen(window, "pointerdown", () => (typing = false));
  listen(window, "keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    typing = box.contains(event.target.closest?.(".znb-question, .znb-sheet"));
    if (typing && event.repeat && event.target.matches("button")) event.preventDefault();
  });
  onRepaint(() => {
    if (!typing) return;
    // The browser takes the focus from a hidden button only at its next frame.
    const lost = document.activeElement === document.body || !document.activeElement.getClientRects().length;
    if (lost) box.querySelector(".znb-question .znb-choices button:not(.znb-hidden)")?.focus();
  });
}

// A button takes the focus, or drops it when it is hidden. The arrows still go to the board.
function steerByArrows({ box, listen }) {
  let inUse = false;
  listen(window, "pointerdown", ({ target }) => (inUse = box.contains(target)));
  listen(window, "focusin", ({ target }) => target.contains?.(box) || (inUse = box.contains(target)));
  listen(window, "keydown", (event) => {
    const { key, target } = event;
    if (!event.isTrusted || !key?.startsWith("Arrow") || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest?.(".znb-window, input, textarea, select, .noUi-handle, .znb-log")) return;
    if (!inUse || !(box.contains(target) || target.contains(box))) return;
    const board = box.querySelector(".znb-steered .znb-window");
    if (!board?.offsetParent || box.querySelector(".znb-sheet:not(.znb-hidden)")) return;
    event.preventDefault();
    event.stopPropagation();
    board.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
}
