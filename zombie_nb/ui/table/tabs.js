// The tabs set data-tab on their layout, and its style sheets show what that names.

function start(view) {
  const { box, listen, observe } = view;
  const layout = box.closest(".znb-layout");
  const refit = keepFitted(view, layout);
  const open = (tab) => {
    layout.dataset.tab = tab;
    refit();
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
  open("board");
}
