// Fetches a frame for each stop of the slider from slider.py, and shows the one that it is at.

// An answer this late was lost with the connection, or was refused while the class was paused.
const ASK_AGAIN_MS = 2000;
const DESCRIBED = 5;

function start({ box, model, signal, listen, on, observe }) {
  const frames = new Map();
  let slider, bars, ticket, askedAt;

  function ask() {
    // The slider may be on show twice. Each view goes on only from the answer to its own asking.
    [ticket, askedAt] = [Math.random(), performance.now()];
    model.send({ ticket, at: slider?.valueAsNumber ?? null, has: [...frames.keys()] });
  }

  on("msg:custom", async (answer, [packed]) => {
    if (answer.ticket !== ticket) return;
    const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
    const arrived = await new Response(unpacked).json();
    if (signal.aborted || answer.ticket !== ticket) return;
    for (const frame of arrived) frames.set(frame.place, frame);
    if (slider && arrived.length) chart();
    if (arrived.some((frame) => frame.place === slider?.valueAsNumber)) show();
    if (answer.more) ask();
  });

  const again = setInterval(() => {
    if (slider && frames.size < bars.length && performance.now() - askedAt > ASK_AGAIN_MS) ask();
  }, ASK_AGAIN_MS);
  signal.addEventListener("abort", () => clearInterval(again));

  function show() {
    const [page, place] = [box.closest(".znb-lesson"), slider.valueAsNumber];
    const [name, frame] = [bars[place].dataset.name, frames.get(place)];
    const { answer = "working it out…", caption, picture } = frame ?? {};
    for (const [what, words] of Object.entries({ name, answer, caption })) {
      if (words === undefined) continue;
      for (const each of page.querySelectorAll(`[data-shows=${what}]`)) each.textContent = words;
    }
    for (const each of page.querySelectorAll("[data-shows=picture], [data-shows=caption]")) {
      each.setAttribute("aria-busy", !frame);
      if (frame && each.dataset.shows === "picture") each.innerHTML = picture;
    }
    slider.setAttribute("aria-valuetext", `${name}: ${answer}`);
    mark();
  }

  const mark = () => bars.forEach((bar, n) => bar.classList.toggle("znb-at", n === slider.valueAsNumber));

  // How the answer varies: a bar over each stop.
  function chart() {
    const known = [...frames.values()].filter((frame) => frame.value !== null);
    const highest = known.reduce((a, b) => (b.value > a.value ? b : a), { value: 0, answer: "" });
    for (const { place, value } of known) bars[place].style.height = `max(2px, ${(100 * value) / (highest.value || 1)}%)`;
    box.querySelector(".znb-highest").textContent = highest.answer;
    if (frames.size < bars.length) return;
    const spread = Array.from({ length: DESCRIBED }, (_, n) => Math.round((n * (bars.length - 1)) / (DESCRIBED - 1)));
    const words = [...new Set(spread)].map((place) => `At ${bars[place].dataset.name}, ${frames.get(place).answer}.`);
    bars[0].parentElement.setAttribute("aria-label", `How the answer varies. ${words.join(" ")}`);
    box.dataset.whole = "";
  }

  function find() {
    const found = box.querySelector("input");
    if (found === slider) return;
    // It takes the place of the button that revealed it, and so takes its focus too.
    const revealed = slider === null && document.activeElement.matches("body, .znb-entry *");
    [slider, bars] = [found, [...box.querySelectorAll(".znb-heights i")]];
    if (revealed) slider.focus({ preventScroll: true });
    frames.clear(); // a new slider is of a lesson that has been changed, or started again
    delete box.dataset.whole;
    if (slider) mark();
    ask();
  }

  // A range input follows a finger only from its thumb or track. This follows one from the bars too.
  function drag({ type, target, button, pointerId, clientX }) {
    const stops = target.closest(".znb-stops");
    if (!stops) return;
    if (type === "pointerdown" && button === 0) stops.setPointerCapture(pointerId);
    if (!stops.hasPointerCapture(pointerId)) return;
    const [{ left, width }, was] = [bars[0].parentElement.getBoundingClientRect(), slider.value];
    slider.value = Math.floor(((clientX - left) / width) * bars.length);
    if (slider.value !== was) slider.dispatchEvent(new Event("input", { bubbles: true }));
  }

  listen(box, "pointerdown", drag);
  listen(box, "pointermove", drag);
  listen(box, "click", ({ target }) => target.closest(".znb-stops") && slider.focus({ preventScroll: true }));
  listen(box, "input", show);
  observe(box, find);
  find();
}
