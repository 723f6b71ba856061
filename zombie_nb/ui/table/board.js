// The page's side of a board. The canvas gets no events of its own, since ipycanvas would swallow
// Tab and the wheel, and send the kernel every movement of the mouse.

const SCREENS = {
  small: "(max-width: 720px), (pointer: coarse)",
  portrait: "(max-width: 720px) and (orientation: portrait)",
  calm: "(prefers-reduced-motion: reduce)",
};

function start(view) {
  const { box, model, on, listen, signal } = view;
  const [frame, stage, canvas] = [".znb-window", ".znb-stage", "canvas"].map((each) => box.querySelector(each));
  const now = (trait, act) => (on(`change:${trait}`, act), act());
  frame.tabIndex = -1;
  canvas.removeAttribute("tabindex");
  canvas.setAttribute("role", "img");
  now("alternative", () => canvas.setAttribute("aria-label", model.get("alternative")));
  tellOfTheScreen(view);

  let signs = [];
  const zoom = control(frame, "znb-zoom", () => camera.toggle());
  const camera = new Camera(frame, stage, model, () => {
    frame.classList.toggle("znb-near", camera.close);
    zoom.hidden = !camera.close && camera.legible <= camera.whole;
    zoom.ariaLabel = zoom.title = camera.close ? "Show the whole board" : "Follow the action";
    for (const [element, sign] of signs) placeSign(element, sign, camera);
  });
  now("size", () => {
    box.style.setProperty("--shape", model.get("size").join(" / "));
    camera.chosen = camera.placed = null;
    camera.follow(false);
  });
  now("signs", () => {
    signs.forEach(([element]) => element.remove());
    signs = model.get("signs").map((sign) => [sprite(frame, sign.art, "znb-sign"), sign]);
    camera.place();
  });
  on("change:focus_at", () => camera.follow(true));
  now("legible", () => {
    frame.dataset.legible = model.get("legible");
    camera.follow(false);
  });
  const resizing = new ResizeObserver(() => camera.follow(false));
  resizing.observe(frame);
  signal.addEventListener("abort", () => resizing.disconnect());

  sprites(view, stage);
  now("aim", aim(model, frame, stage, camera));
  clicks(view, frame, camera);
  // Before JupyterLab, which would move to another cell.
  listen(window, "keydown", (event) => {
    if (!frame.contains(event.target) || !box.matches(".znb-steered")) return;
    if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    event.stopPropagation();
    model.send({ key: event.key });
  });
}

function tellOfTheScreen({ model, listen }) {
  const queries = Object.entries(SCREENS).map(([trait, query]) => [trait, matchMedia(query)]);
  const tell = () => {
    for (const [trait, query] of queries) model.set(trait, query.matches);
    model.save_changes();
  };
  for (const [, query] of queries) listen(query, "change", tell);
  tell();
}

function control(frame, look, act) {
  const button = frame.appendChild(document.createElement("button"));
  return Object.assign(button, { className: look, hidden: true, onclick: act });
}

function clicks(view, frame, camera) {
  const dragged = gestures(view, frame, camera);
  let press;
  // Where the finger came down: a browser may move a tap's click, and the camera may move the board.
  view.listen(frame, "pointerdown", (event) => (press = { ...camera.toScene(event), touch: event.pointerType === "touch" }));
  view.listen(frame, "click", ({ target }) => {
    if (!press || dragged() || target.closest("button")) return;
    view.model.send(press.touch ? { tap: press.at, scale: press.scale } : { click: press.at });
  });
}

// Shows the move that a second tap would make, on a button that makes it too.
function aim(model, frame, stage, camera) {
  const marks = sprite(stage, "", "znb-marks");
  const button = control(frame, "znb-aim", () => model.send({ confirm: true }));
  const [words, advice] = ["b", "small"].map((tag) => button.appendChild(document.createElement(tag)));
  advice.textContent = "Tap again to confirm";
  return () => {
    const aimed = model.get("aim");
    marks.innerHTML = aimed.art ?? "";
    words.textContent = aimed.words ?? "";
    button.hidden = !aimed.words;
    button.classList.toggle("znb-above", aimed.y > camera.y);
  };
}
