// Keeps the app's title and top line true to the table, and calls a player to their turn.

function start({ box, model, on, signal }) {
  if (!underVoila) return;
  const onAGamesPage = /\/play\/[^/]*$/.test(location.pathname);
  const nameInTopLine = topLine(signal);
  const name = () => {
    const game = onAGamesPage ? model.get("game") : "";
    document.title = model.get("text") || game || document.title;
    if (game) nameInTopLine(game);
  };
  const call = () => model.get("called") && callToTurn(box.closest(".znb-layout"));
  on("change:game change:text", name);
  on("change:called", call);
  name();
  call();
}

// Returns a way to name a game in the line. It is put back as it was written when the view goes.
function topLine(signal) {
  const line = document.querySelector(".jp-RenderedMarkdown p:has(> a:first-child + strong)");
  if (!line) return () => {};
  const written = [...line.childNodes];
  const [home, name] = line.children;
  const restore = () => line.replaceChildren(...written);
  signal.addEventListener("abort", restore);
  return (game) => {
    if (name.textContent.startsWith(game)) restore();
    else line.replaceChildren(home, " / ", Object.assign(name.cloneNode(), { textContent: game }));
  };
}

function callToTurn(layout) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  // On a phone the log and the talk are a screen below the question.
  const above = layout.querySelector(".znb-question").getBoundingClientRect().top < 0;
  if (above && !document.activeElement.matches("input")) layout.scrollIntoView({ behavior: "smooth" });
}
