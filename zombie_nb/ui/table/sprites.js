// Moves the pieces that the kernel has lifted off the canvas, and tells it once they have all landed.

// So that the canvas isn't painted again between the steps of a walk.
const SETTLE_MS = 120;

function sprite(parent, art, look = "") {
  const element = parent.appendChild(document.createElement("div"));
  element.className = `znb-sprite ${look}`;
  element.innerHTML = art;
  return element;
}

const pose = ([x, y, scale, angle], more = "") => `translate(${x}px, ${y}px) scale(${scale}) rotate(${angle}deg) ${more}`;

// Each gives the keyframes for a way: the poses that a piece passes through.
const MOTIONS = {
  slide(way) {
    let length = 0;
    const gone = way.map(([x, y], n) => (length += n && Math.hypot(x - way[n - 1][0], y - way[n - 1][1])));
    return way.map((at, n) => ({ transform: pose(at), offset: length ? gone[n] / length : null }));
  },
  drop: ([at]) => [{ transform: pose(at, "scale(1.8)"), opacity: 0 }, { transform: pose(at, "scale(1)") }],
  fade: ([at]) => [{ transform: pose(at, "scale(1)"), opacity: 1 }, { transform: pose(at, "scale(0.5)"), opacity: 0 }],
  tumble: ([at]) =>
    [[-46, -34, -560], [-18, 6, -250], [-7, -10, -80], [0, 0, 0]].map(([x, y, turn]) => ({
      transform: pose(at, `translate(${x}px, ${y}px) rotate(${turn}deg)`),
    })),
  flip: ([at]) => [
    { transform: pose(at, "scaleX(-1)"), filter: "contrast(0) brightness(0.6)" },
    { transform: pose(at, "scaleX(0)"), filter: "contrast(0) brightness(0.6)", offset: 0.5 },
    { transform: pose(at, "scaleX(0)"), filter: "contrast(1) brightness(1)", offset: 0.5 },
    { transform: pose(at, "scaleX(1)"), filter: "contrast(1) brightness(1)" },
  ],
  cue: ([at]) =>
    [[0, 0.3, 0], [0.12, 1.25, 1], [0.24, 1, 1], [0.85, 1, 1], [1, 1, 0]].map(([offset, scale, opacity]) => ({
      offset, opacity, transform: pose(at, `scale(${scale})`),
    })),
};

function sprites({ model, on, listen, signal }, stage) {
  const aloft = new Map();
  let settling;
  const motions = () => stage.getAnimations({ subtree: true });
  const settle = () => {
    clearTimeout(settling);
    settling = setTimeout(() => {
      if (aloft.size && !motions().length && !signal.aborted) model.send({ landed: Math.max(...aloft.keys()) });
    }, SETTLE_MS);
  };
  const launch = ({ key, art, how, way, seconds, after }) => {
    const element = sprite(stage, art, `znb-${how}`);
    element.style.transform = pose(way.at(-1));
    const frames = model.get("calm") ? [{ opacity: 1 }, { opacity: 1 }] : MOTIONS[how](way);
    // A piece that is still on its way goes on from where it has got to.
    if (aloft.has(after)) frames[0].transform = getComputedStyle(aloft.get(after)).transform;
    aloft.set(key, element);
    element.animate(frames, { duration: seconds * 1000, easing: how === "cue" ? "linear" : "ease-out" }).onfinish = settle;
  };
  const update = () => {
    const wanted = model.get("sprites");
    wanted.filter(({ key }) => !aloft.has(key)).forEach(launch);
    for (const [key, element] of aloft) {
      if (wanted.some((each) => each.key === key)) continue;
      element.remove();
      aloft.delete(key);
    }
    settle();
  };
  on("change:sprites", update);
  update();
  // Whoever is already making their next move has seen enough.
  for (const type of ["pointerdown", "keydown"]) listen(window, type, () => motions().forEach((each) => each.finish()));
}
