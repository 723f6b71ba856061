// JupyterLite's kernel calls this in its worker, in place of Pyodide's own loadPyodide.

const ROOT = new URL("../../../../", import.meta.url);

// `page` is given by a page of the app, and not by JupyterLab.
export async function loadPyodide({ page, env, stdout, stderr }) {
  const channel = page && new BroadcastChannel(page.channel);
  const tell = (news) => channel?.postMessage(news);
  try {
    const listed = await (await get("files.json", { cache: "no-cache" })).json();
    const { pyodide, packs } = await start(listed, { stdout, stderr, env }, tell);
    await pyodide.runPythonAsync(PRELUDE, { globals: pyodide.toPy({ packs, root: ROOT.href, page: page ?? {} }) });
    tell({ started: true });
    return pyodide;
  } catch (error) {
    tell({ error: String(error) });
    throw error;
  }
}

// packing.py makes the packs.
const PRELUDE = `
import marshal, os, sys
from compression import zstd

while packs:
    files = marshal.loads(zstd.decompress(packs.pop()))
    for folder in set(map(os.path.dirname, files)):
        os.makedirs(folder, exist_ok=True)
    for path in list(files):
        with open(path, "wb", buffering=0) as file:
            file.write(files.pop(path))
sys.path.append(os.path.dirname(sys.path[-1]))  # the standard library, above site-packages
sys.path_importer_cache.clear()

from zombie_nb.sharing import site
from zombie_nb.storage.notebooks import PACKAGE

await site.enter(root=root, notebook=page.get("notebook", ""), query=page.get("query", ""), app=bool(page))
if page:
    os.chdir(PACKAGE / page["folder"])
if page.get("own"):
    os.environ["ZOMBIE_NB_LESSONS"] = os.getcwd()

import pyodide_kernel

pyodide_kernel.ipython_shell.Completer.use_jedi = False
`;

async function get(name, options) {
  const response = await fetch(new URL(`python/${name}`, ROOT), options);
  if (!response.ok) throw new Error(`${name} could not be fetched (${response.status}).`);
  return response;
}

async function start({ files, lock }, options, tell) {
  const script = (name) => import(new URL(`python/${files[name].name}`, ROOT));
  const large = Object.keys(files).filter((name) => !name.endsWith(".js"));
  const total = large.reduce((sum, name) => sum + files[name].size, 0);
  let loaded = 0;
  const count = (chunk, stream) => {
    tell({ loaded: (loaded += chunk.length), total });
    stream.enqueue(chunk);
  };
  const download = async (name, type) => {
    const { body } = await get(files[name].name);
    return new Response(body.pipeThrough(new TransformStream({ transform: count })), { headers: { "Content-Type": type } });
  };
  // Pyodide would fetch these two itself, with no progress, and some hosts give WebAssembly the wrong type.
  const [wasm, standard, ...archives] = await Promise.all([
    download("pyodide.wasm", "application/wasm"),
    ...["start.zip", "libraries.zst", "zombie-nb.zst"].map((name) => download(name, "application/octet-stream")),
  ]);
  const given = { "pyodide.asm.wasm": wasm, "python_stdlib.zip": standard };
  const ordinary = fetch;
  globalThis.fetch = async (url, ...rest) => given[String(url).split("/").pop()] ?? ordinary(url, ...rest);
  const [pyodide, ...packs] = await Promise.all([
    Promise.all([script("pyodide.js"), script("module.js")]).then(([loader, module]) =>
      loader.loadPyodide({
        ...options,
        indexURL: new URL("python/", ROOT).href,
        lockFileContents: lock,
        createPyodideModule: module.default,
      }),
    ),
    ...archives.map((each) => each.arrayBuffer()),
  ]);
  globalThis.fetch = ordinary;
  return { pyodide, packs };
}
