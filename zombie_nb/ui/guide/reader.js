// A new page of the walkthrough is read from its top.

function start({ box, observe }) {
  observe(box.querySelector(".znb-page"), () => {
    box.scrollTo(0, 0);
    const layout = box.closest(".znb-layout");
    const edges = layout?.getBoundingClientRect();
    if (edges?.top < 0 && edges.bottom > 0) layout.scrollIntoView();
  });
}
