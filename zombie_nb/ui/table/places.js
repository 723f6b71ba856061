// Sends the kernel each click on a game's panels.

function start({ box, model, listen, observe }) {
  let focused = null;
  const keyOf = (element) => element.closest("[data-spot]")?.dataset.spot;
  listen(box, "click", ({ target }) => keyOf(target) && model.send(keyOf(target)));

  // What a guide points at must not be below the fold.
  observe(box, () => {
    const pointed = box.querySelector(".znb-pointed-at")?.getBoundingClientRect();
    const room = pointed && box.getBoundingClientRect();
    if (pointed) box.scrollTop += Math.min(Math.max(pointed.bottom - room.bottom, 0), pointed.top - room.top);
  });

  // A repaint replaces the buttons, which must not cost the keyboard its place.
  listen(window, "focusin", ({ target }) => (focused = box.contains(target) && keyOf(target)));
  listen(window, "pointerdown", () => (focused = null));
  observe(box, () => {
    if (!focused || document.activeElement !== document.body) return;
    const again = [...box.querySelectorAll("button")].find((button) => keyOf(button) === focused);
    again?.focus({ preventScroll: true });
  });
}
