// In JupyterLab a notebook that the browser has stored takes the place of the site's. Before any
// is opened, this makes way for each that the site has since changed.

const ROOT = new URL("../../../../", import.meta.url);

export async function plugin(need) {
  const [{ IDefaultDrive }, { Notification }] = await Promise.all(["@jupyterlab/services", "@jupyterlab/apputils"].map(need));
  return {
    id: "zombie-nb:newer-notebooks",
    autoStart: true,
    requires: [IDefaultDrive],
    async activate(_, drive) {
      const build = await (await fetch(new URL("build.json", ROOT), { cache: "no-cache" })).json();
      const storage = await drive.storage;
      await fetchAfresh(build);
      for (const path of await storage.keys()) {
        const kept = path in build.editions && (await makeWay(storage, path, build.editions[path]));
        if (kept) Notification.info(`${path} has a newer version. Yours is kept as ${kept}.`, { autoClose: false });
      }
    },
  };
}

// The browser's own cache may hold the last build's notebooks too.
async function fetchAfresh({ id, contents }) {
  const key = `zombie-nb build at ${ROOT.pathname}`;
  const last = localStorage.getItem(key);
  if (last && last !== id) await Promise.all(contents.map((name) => fetch(new URL(name, ROOT), { cache: "no-cache" }).then((got) => got.blob())));
  localStorage.setItem(key, id);
}

// Returns the name under which a changed copy is kept.
async function makeWay(storage, path, newest) {
  const stored = await storage.getItem(path);
  const edition = stored.content?.metadata?.zombie_nb?.edition;
  if (edition === newest) return;
  let kept;
  if (edition === undefined || edition !== checksum(stored.content.cells)) {
    for (let n = 1; !kept || (await storage.getItem(kept)); n++) {
      kept = path.replace(/\.ipynb$/, ` (my changes${n > 1 ? ` ${n}` : ""}).ipynb`);
    }
    await storage.setItem(kept, { ...stored, path: kept, name: kept.split("/").pop() });
  }
  await storage.removeItem(path);
  return kept;
}

// CRC-32, as `edition` in notebooks.py. The browser's own digests are only for https.
function checksum(cells) {
  let sum = ~0;
  for (const byte of new TextEncoder().encode(cells.map(({ source }) => [source].flat().join("")).join("\0"))) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}
