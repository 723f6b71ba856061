// Plays the films of teaching/lessons/building/film.py. It draws nothing of its own.

const calm = matchMedia("(prefers-reduced-motion: reduce)");

function shapesIn(svg) {
  const holder = document.createElement("template");
  holder.innerHTML = svg;
  return [...holder.content.firstChild.children];
}

// A shape keeps its element where it can, so that the style sheet slides it to its new size.
function change(picture, { size, places, svg }) {
  shapesIn(svg).forEach((shape, n) => {
    const old = picture.children[places[n]];
    if (!old) return picture.append(shape);
    if (old.tagName !== shape.tagName || shape.childNodes.length || old.childNodes.length) return old.replaceWith(shape);
    for (const name of old.getAttributeNames()) if (!shape.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of shape.attributes) old.setAttribute(name, value);
  });
  while (picture.children.length > size) picture.lastChild.remove();
}

function fly(sky, svg, { lasts, route }) {
  const token = document.createElementNS(sky.namespaceURI, "g");
  token.append(...shapesIn(svg));
  sky.append(token);
  const stops = route.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)`, easing: "ease-in-out" }));
  token.animate(stops, lasts).onfinish = () => token.remove();
}

function start({ box, model, on, signal }) {
  const screen = document.createElement("div");
  screen.className = "znb-screen";
  box.append(screen);
  const timers = new Set();
  const skies = [];
  const queue = [];
  // When the next film of the same run may begin.
  let free = 0;

  function later(time, act) {
    const timer = setTimeout(() => {
      timers.delete(timer);
      act();
      box.toggleAttribute("data-playing", timers.size > 0);
    }, time - performance.now());
    timers.add(timer);
    box.toggleAttribute("data-playing", true);
  }

  function cut() {
    timers.forEach(clearTimeout);
    timers.clear();
    box.removeAttribute("data-playing");
    skies.forEach((sky) => sky.replaceChildren());
    free = queue.length = 0;
  }

  const pictures = () => screen.querySelectorAll("svg[role=img]");

  // Over each layout lies a clear sheet for the trials on their way, which outlasts a film.
  function open(html) {
    screen.innerHTML = html;
    pictures().forEach((picture, n) => {
      skies[n] ??= picture.cloneNode();
      for (const name of ["role", "aria-label"]) skies[n].removeAttribute(name);
      skies[n].setAttribute("aria-hidden", "true");
      picture.after(skies[n]);
    });
  }

  // Drawings wait in one queue, since each is a change to the one before.
  function draw(time, act) {
    queue.push(act);
    later(time, () => queue.shift()());
  }

  function play(moving) {
    const { html = "", tracks = [], tokens, follows, lasts } = model.get("film");
    if (!follows || !moving) cut();
    const begins = Math.max(free, performance.now());
    const show = moving ? (at, act) => draw(begins + at, act) : (_, act) => act();
    free = begins + lasts;
    if (follows) show(0, () => open(html));
    else open(html);
    const changes = tracks.flatMap((track, n) => track.changes.map((each) => ({ ...each, n })));
    for (const each of changes.sort((a, b) => a.at - b.at)) show(each.at, () => change(pictures()[each.n], each));
    if (!moving) return;
    tracks.forEach(({ flights }, n) => {
      for (const each of flights) later(begins + each.at, () => fly(skies[n], tokens[each.token], each));
    });
  }

  // A pupil who comes back to the picture has seen its film.
  play(false);
  on("change:film", () => play(!calm.matches && !document.hidden));
  signal.addEventListener("abort", cut);
}
