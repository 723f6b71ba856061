// What a table needs of the page itself: one move for one gesture, the keyboard's place, a call to
// one's turn, and a save that downloads without the kernel.
if (!window.znbMoving) {
  window.znbMoving = true;
  const DOUBLE_MS = 400;
  const PATIENCE_MS = 3000;
  const markOf = (layout) => layout.querySelector(".znb-ask [data-render]")?.dataset;

  // Buttons are relabelled in place, so a second click would answer the next question unseen.
  let last = { at: -Infinity };
  const oneMove = (event, targets, repeated) => {
    const layout = event.target.closest?.(targets)?.closest(".znb-layout");
    const render = layout && markOf(layout)?.render;
    if (!render) return;
    const gap = event.timeStamp - last.at;
    const unanswered = layout === last.layout && render === last.render && gap < PATIENCE_MS;
    if (repeated(gap) || (unanswered && !event.target.closest(".znb-sheet"))) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      last = { at: event.timeStamp, layout, render, touch: event.touches?.[0] };
    }
  };
  const listen = (type, act) => window.addEventListener(type, act, { capture: true, passive: false });
  const doubled = (event) => (gap) => event.detail > 1 && gap < DOUBLE_MS;
  const buttons = ".znb-question button, .znb-sheet .widget-button";
  listen("click", (event) => oneMove(event, buttons, doubled(event)));
  listen("mousedown", (event) => event.button || oneMove(event, ".znb-board canvas", doubled(event)));
  listen("touchstart", (event) => {
    const [now, before] = [event.touches[0], last.touch];
    const near = before && Math.hypot(now.clientX - before.clientX, now.clientY - before.clientY) < 20;
    oneMove(event, ".znb-board canvas", (gap) => near && gap < DOUBLE_MS);
  });

  // A button that is hidden while events play loses the focus. The next question gets it back.
  let typingIn = null;
  listen("pointerdown", () => (typingIn = null));
  listen("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    const place = event.target.closest?.(".znb-question, .znb-sheet");
    if (place && event.repeat && event.target.matches("button")) event.preventDefault();
    typingIn = place?.closest(".znb-layout");
  });
  setInterval(() => {
    const lost = document.activeElement === document.body;
    if (lost && typingIn) typingIn.querySelector(".znb-question .znb-choices button:not(.znb-hidden)")?.focus();
  }, 150);

  // Leaving the box would send half a message, so only Enter and Send do.
  const talk = ".znb-talk input";
  const send = (box) => box.dispatchEvent(new Event("change", { bubbles: true }));
  listen("change", (event) => event.isTrusted && event.target.matches(talk) && event.stopPropagation());
  listen("keydown", (event) => event.key === "Enter" && !event.isComposing && event.target.matches?.(talk) && send(event.target));
  listen("click", (event) => event.target.matches?.(".znb-talk button") && send(event.target.parentNode.querySelector("input")));

  // At a shared table a turn comes while its player looks elsewhere.
  let called = false;
  setInterval(() => {
    const mark = document.querySelector("[data-znb-title]");
    if (!mark || !("voila" in document.body.dataset)) return;
    if (document.title !== mark.dataset.znbTitle) document.title = mark.dataset.znbTitle;
    if (called === mark.hasAttribute("data-znb-turn")) return;
    called = !called;
    if (!called) return;
    const layout = mark.closest(".znb-layout");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
    // On a phone the log and the talk are a screen below the question.
    const above = layout.querySelector(".znb-question").getBoundingClientRect().top < 0;
    if (above && !document.activeElement.matches("input")) layout.scrollIntoView({ behavior: "smooth" });
  }, 150);

  listen("click", async (event) => {
    const held = event.target.closest?.(".znb-get-save")?.closest(".znb-saving")?.querySelector("[data-znb-save]");
    if (!held) return;
    const packed = Uint8Array.from(atob(held.dataset.znbSave), (letter) => letter.charCodeAt(0));
    const text = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    const link = document.createElement("a");
    link.href = window.URL.createObjectURL(await new Response(text).blob());
    link.download = held.dataset.znbFile;
    link.click();
    setTimeout(() => window.URL.revokeObjectURL(link.href), 60000);
  });
}
