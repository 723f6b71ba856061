// Tells the kernel that someone is at this page. A kernel outlives a locked phone or a lost signal.

const EVERY_MS = 4000;
// After this long with no touch and no move it falls silent, so that it keeps no idle server alive.
const IDLE_MS = 10 * 60 * 1000;

function start({ box, model, listen, observe, signal }) {
  let stirred = Date.now();
  const stir = () => (stirred = Date.now());
  const report = () => {
    if (document.hidden || Date.now() - stirred > IDLE_MS) return;
    try {
      model.send({});
    } catch {} // the kernel has gone, which the app's notice says
  };
  for (const type of ["pointerdown", "pointermove", "keydown"]) listen(window, type, stir, { passive: true });
  observe(box.closest(".znb-layout").querySelector(".znb-ask"), stir);
  listen(document, "visibilitychange", () => (stir(), report()));
  const timer = setInterval(report, EVERY_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  report();
}
