// ipycanvas swallows Tab and the wheel, and sends the kernel every movement of the mouse.
// Stopping those events on their way down gives the page back its keyboard and its scrolling.
if (!window.znbFreed) {
  window.znbFreed = true;
  const board = ".znb-board canvas";
  const keepFromBoard = (event) => event.target.matches?.(board) && event.stopPropagation();
  for (const type of ["wheel", "mousemove", "mouseout"]) {
    window.addEventListener(type, keepFromBoard, { capture: true, passive: true });
  }
  // A right-click opens a menu; it is no move.
  window.addEventListener("mousedown", (event) => event.button && keepFromBoard(event), true);
  const onKey = (event) => {
    if (event.key === "Tab") {
      document.querySelectorAll(board).forEach((canvas) => (canvas.tabIndex = -1));
    }
    // The browser's own shortcuts, such as reload and zoom, stay the browser's.
    if (event.key === "Tab" || event.ctrlKey || event.metaKey || /^F\d/.test(event.key)) {
      keepFromBoard(event);
    }
  };
  window.addEventListener("keydown", onKey, { capture: true });

  // A button takes the focus, or drops it when it is hidden. The arrows still go to the board.
  let used = null;
  const use = (event) => (used = event.target.closest?.(".znb-layout:has(.znb-question)"));
  window.addEventListener("pointerdown", use, true);
  window.addEventListener("focusin", (event) => event.target.contains?.(used) || use(event), true);
  const steer = (event) => {
    const { key, target } = event;
    if (!key?.startsWith("Arrow") || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest?.("canvas, input, textarea, select, .noUi-handle, .znb-log")) return;
    if (!used || !(used.contains(target) || target.contains(used))) return;
    const canvas = used.querySelector("canvas.znb-steered");
    if (!canvas?.offsetParent || used.querySelector(".znb-sheet:not(.znb-hidden)")) return;
    event.preventDefault();
    event.stopPropagation();
    canvas.dispatchEvent(new KeyboardEvent("keydown", { key }));
  };
  window.addEventListener("keydown", steer, true);
}
