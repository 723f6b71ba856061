// Sends the kernel each click on a game's panels.

function start({ box, model, listen, observe }) {
  let focused = null;
  const keyOf = (element) => element.closest("[data-spot]")?.dataset.spot;
  listen(box, "click", ({ target }) => keyOf(target) && model.send(keyOf(target)));

  // A repaint replaces the buttons, which must not cost the keyboard its place.
  listen(window, "focusin", ({ target }) => (focused = box.contains(target) && keyOf(target)));
  listen(window, "pointerdown", () => (focused = null));
  observe(box, () => {
    if (!focused || document.activeElement !== document.body) return;
    const again = [...box.querySelectorAll("button")].find((button) => keyOf(button) === focused);
    again?.focus({ preventScroll: true });
  });
}
