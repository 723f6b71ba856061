// Holds the save in pieces, and downloads it with no help from the kernel.

// The kernel's first save is slow to make, and the board comes first.
const ASK_AFTER_MS = 300;

function start({ box, model, listen, on, signal }) {
  let save = { chapters: [] };
  let wanted = false;
  const ask = () => {
    try {
      model.send({});
    } catch {} // the kernel has gone, which the app's notice says
  };
  const give = () => {
    wanted = !save.cover;
    if (save.cover) download(save);
  };
  on("msg:custom", ({ file, cover, kept, after, chapters }) => {
    if (kept && save.chapters[kept - 1]?.mark !== after) return ask(); // it has missed a message
    save = { file, cover, chapters: save.chapters };
    save.chapters.length = kept;
    for (const chapter of chapters) save.chapters.push(chapter);
    if (wanted) give();
    box.toggleAttribute("data-held", Boolean(cover));
  });
  listen(box, "click", ({ target }) => target.closest(".znb-get-save") && give());
  const soon = setTimeout(ask, ASK_AFTER_MS);
  signal.addEventListener("abort", () => clearTimeout(soon));
}

async function download({ file, cover, chapters }) {
  const texts = await Promise.all([cover, ...chapters.map(({ text }) => text)].map(lines));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(joined(texts[0], texts.slice(1))));
  link.download = file;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

// storage/chapters.py says what the lines are.
function joined([first, ...cover], chapters) {
  const list = (n) => chapters.slice(Number(first)).map((chapter) => chapter[n + 1]).filter(Boolean).join(",");
  return [...cover.flatMap((text, n) => [text, list(n)]), "\n"];
}

async function lines(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(text).text()).split("\n");
}
