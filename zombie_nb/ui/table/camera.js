// Which part of a board is in its window. It fits the whole, unless a small screen couldn't read that.

const GLIDE_MS = 350;
const CLOSEST = 3;
// A drag may pull the board's edge this far in, from under the buttons that lie on it.
const OVERHANG = 56;
// The signs of rows and columns run along the edges, so a room's keeps this far in.
const RULER = 24;

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

class Camera {
  // The scale is pixels to a unit of the scene, and x, y is the point in the middle of the window.
  scale = 1;
  x = 0;
  y = 0;
  // How far the player has zoomed: "whole", a scale of their own, or null to leave it to us.
  chosen = null;

  constructor(frame, stage, model, onMove) {
    Object.assign(this, { frame, stage, model, onMove });
  }

  get whole() {
    const [w, h] = this.model.get("size");
    return Math.min(this.frame.clientWidth / w, this.frame.clientHeight / h);
  }

  get legible() {
    return Math.max(this.whole, this.model.get("small") ? this.model.get("legible") : 0);
  }

  get close() {
    return this.scale > this.whole * 1.001;
  }

  // The part of the scene that is in the window.
  get view() {
    const [w, h] = [this.frame.clientWidth / this.scale, this.frame.clientHeight / this.scale];
    return { left: this.x - w / 2, top: this.y - h / 2, w, h };
  }

  // By the rectangle on the screen, which allows for the browser's zoom and the classroom's.
  toScene({ clientX, clientY }) {
    const { left, top, width } = this.stage.getBoundingClientRect();
    const scale = width / this.model.get("size")[0];
    return { at: [(clientX - left) / scale, (clientY - top) / scale], scale };
  }

  // Moves only if the action is near the window's edge or beyond it.
  follow(glide) {
    if (!this.frame.clientWidth || !this.frame.clientHeight) return;
    const scale = this.chosen === "whole" ? this.whole : Math.max(this.chosen ?? this.legible, this.whole);
    const [w, h] = this.model.get("size");
    const stay = this.placed ? [this.x, this.y] : [w / 2, h / 2];
    const [x = stay[0], y = stay[1]] = this.model.get("focus_at");
    const steady = glide && scale === this.scale;
    const inSight = steady && Math.abs(x - this.x) < this.view.w / 5 && Math.abs(y - this.y) < this.view.h / 5;
    this.placed = true;
    if (!inSight) this.glideTo(this.within(x, y, scale, 0), glide && !this.model.get("calm"));
  }

  toggle() {
    this.chosen = this.close ? "whole" : null;
    this.follow(true);
  }

  // Keeps a point of the scene under the fingers, as they spread by `factor` and move by dx, dy.
  pull([x, y], factor, dx, dy) {
    const scale = clamp(this.scale * factor, this.whole, Math.max(CLOSEST, this.whole));
    if (factor !== 1) this.chosen = scale > this.whole ? scale : "whole";
    const kept = this.scale / scale;
    this.glideTo(this.within(x + (this.x - x - dx) * kept, y + (this.y - y - dy) * kept, scale, OVERHANG), false);
  }

  within(x, y, scale, overhang) {
    const along = (at, length, room) => {
      const half = (room / 2 - overhang) / scale;
      return length * scale <= room + 0.5 ? length / 2 : clamp(at, half, length - half);
    };
    const [w, h] = this.model.get("size");
    return { x: along(x, w, this.frame.clientWidth), y: along(y, h, this.frame.clientHeight), scale };
  }

  glideTo(goal, slowly) {
    cancelAnimationFrame(this.gliding);
    const [from, began] = [{ ...this }, performance.now()];
    const moves = slowly && Object.keys(goal).some((key) => goal[key] !== from[key]);
    const frame = () => {
      const left = moves ? Math.max(1 - (performance.now() - began) / GLIDE_MS, 0) ** 3 : 0;
      for (const key in goal) this[key] = goal[key] + (from[key] - goal[key]) * left;
      this.gliding = left && requestAnimationFrame(frame);
      this.frame.toggleAttribute("data-gliding", Boolean(left));
      this.place();
    };
    frame();
  }

  place() {
    const [{ left, top }, [w, h]] = [this.view, this.model.get("size")];
    Object.assign(this.stage.style, {
      width: `${w}px`,
      height: `${h}px`,
      transform: `scale(${this.scale}) translate(${-left}px, ${-top}px)`,
    });
    this.onMove();
  }
}

// A drag moves the board and a pinch zooms it. Returns whether the last press was one of those.
function gestures({ listen }, frame, camera) {
  const fingers = new Map();
  let dragged = false;
  const grip = () => {
    const [a, b = a] = fingers.values();
    const [clientX, clientY] = [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2];
    return { clientX, clientY, spread: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1 };
  };
  listen(frame, "pointerdown", (event) => {
    if (event.isPrimary) fingers.clear();
    if (!event.button) fingers.set(event.pointerId, event);
    dragged = fingers.size > 1;
  });
  listen(window, "pointermove", (event) => {
    const last = fingers.get(event.pointerId);
    if (!last || !(camera.close || fingers.size > 1)) return;
    dragged ||= Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) > 8;
    if (!dragged) return;
    const before = grip();
    fingers.set(event.pointerId, event);
    const [now, { at, scale }] = [grip(), camera.toScene(before)];
    camera.pull(at, now.spread / before.spread, (now.clientX - before.clientX) / scale, (now.clientY - before.clientY) / scale);
  });
  for (const type of ["pointerup", "pointercancel"]) listen(window, type, ({ pointerId }) => fingers.delete(pointerId));
  // Or the browser would take a drag for a fling, and spend the next tap on stopping it.
  listen(frame, "touchmove", (event) => dragged && event.cancelable && event.preventDefault(), { passive: false });
  // A pinch on a trackpad.
  const wheel = (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    camera.pull(camera.toScene(event).at, Math.exp(clamp(-event.deltaY / 100, -0.25, 0.25)), 0, 0);
  };
  listen(frame, "wheel", wheel, { passive: false });
  return () => dragged;
}

// A sign shows where its own label is out of the window and its place is not.
function placeSign(element, { at, area: [x, y, w, h] }, camera) {
  const { view, scale } = camera;
  const size = Math.max(scale, camera.legible);
  if (!element.box?.width) element.box = element.firstChild.getBBox();
  const margin = Math.min(w, h) > RULER * 2 ? RULER : 0;
  const slide = (own, start, length, extent) => {
    const half = (extent * size) / scale / 2;
    const gone = own < start - half / 2 || own > start + length + half / 2;
    return [clamp(own, start + half + margin, start + length - half - margin), gone];
  };
  const [left, offTheSide] = slide(at[0], view.left, view.w, element.box.width);
  const [top, offTheEnd] = slide(at[1], view.top, view.h, element.box.height);
  const shown = (offTheSide || offTheEnd) && left >= x && left <= x + w && top >= y && top <= y + h;
  element.style.visibility = shown ? "" : "hidden";
  if (shown) element.style.transform = `translate(${(left - view.left) * scale}px, ${(top - view.top) * scale}px) scale(${size})`;
}
