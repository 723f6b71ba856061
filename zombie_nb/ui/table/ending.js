// Makes the end screen a dialog: it takes the focus, keeps Tab off the table under it, and gives both back.

function start({ box, listen, on, observe, signal }) {
  const card = box.querySelector(".znb-verdict");
  const table = box.parentElement;
  card.setAttribute("role", "dialog");
  card.tabIndex = -1;
  let open = false;
  const cover = (covered) => {
    for (const part of table.children) part.inert = covered && part !== box && !part.matches(".znb-sheet");
  };
  const update = () => {
    card.setAttribute("aria-label", card.querySelector("h2")?.textContent ?? "The ending");
    if (open === !box.matches(".znb-hidden")) return;
    open = !open;
    // Bots may finish a game while its owner types in another cell.
    const focused = document.activeElement;
    const ours = table.contains(focused) || focused.contains(table);
    cover(open);
    if (!ours) return;
    const next = open ? card : table.querySelector(".znb-reopen:not(.znb-hidden)") ?? table.querySelector(".znb-window");
    next?.focus({ preventScroll: true });
  };
  // Widgets change one by one, so look when all have.
  const soon = () => requestAnimationFrame(() => signal.aborted || update());
  on("change:_dom_classes", soon);
  observe(card, soon);
  soon();
  listen(window, "keydown", (event) => {
    if (event.key !== "Escape" || !open || !card.contains(event.target)) return;
    event.stopPropagation();
    [...card.querySelectorAll(".znb-farewell button:not(.znb-hidden)")].at(-1).click();
  });
  // The second half of a double click on the last move must not start a rematch.
  listen(box, "click", (event) => event.detail > 1 && event.stopPropagation());
}
