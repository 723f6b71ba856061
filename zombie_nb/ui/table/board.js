// ipycanvas swallows Tab and the wheel, and sends the kernel every movement of the mouse.
// Stopping those events on their way down gives the page back its keyboard and its scrolling.

function start({ box, model, listen, on }) {
  const canvas = box.querySelector("canvas");
  canvas.tabIndex = -1;
  canvas.setAttribute("role", "img");
  const describe = () => canvas.setAttribute("aria-label", model.get("alternative"));
  on("change:alternative", describe);
  describe();

  const keepFromCanvas = (event) => event.target === canvas && event.stopPropagation();
  for (const type of ["wheel", "mousemove", "mouseout"]) listen(box, type, keepFromCanvas, { passive: true });
  // A right-click opens a menu; it is no move.
  listen(window, "mousedown", (event) => event.button && keepFromCanvas(event));
  // The browser's own shortcuts, such as reload and zoom, stay the browser's.
  listen(window, "keydown", (event) => {
    if (event.key === "Tab" || event.ctrlKey || event.metaKey || /^F\d/.test(event.key)) keepFromCanvas(event);
  });
}
