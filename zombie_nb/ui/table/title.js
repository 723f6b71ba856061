// A game's page may come to hold another game. Its title and its top line then name that one.
if (!window.znbTitling) {
  window.znbTitling = true;
  let named, written;
  setInterval(() => {
    const mark = document.querySelector("[data-znb-game]");
    const onAGamesPage = "voila" in document.body.dataset && /\/play\/[^/]*$/.test(location.pathname);
    if (!onAGamesPage || !mark || mark === named) return;
    named = mark;
    const game = mark.dataset.znbGame;
    if (!document.querySelector("[data-znb-title]")) document.title = game;
    const line = document.querySelector(".jp-RenderedMarkdown p:has(> a:first-child + strong)");
    if (!line) return;
    written ??= line.cloneNode(true);
    const [home, name] = [...written.cloneNode(true).children];
    if (name.textContent.startsWith(game)) return line.replaceChildren(...written.cloneNode(true).childNodes);
    name.textContent = game;
    line.replaceChildren(home, " / ", name);
  }, 150);
}
