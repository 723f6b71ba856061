// Downloads the save that the page holds, with no help from the kernel.

function start({ box, model, listen }) {
  listen(box, "click", ({ target }) => {
    if (target.closest(".znb-get-save") && model.get("packed")) download(model.get("file"), model.get("packed"));
  });
}

async function download(file, packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await new Response(text).blob());
  link.download = file;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
