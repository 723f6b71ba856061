// For Node: calls a function of packing.py under Pyodide. Usage: packing.mjs PYODIDE FOLDER NAME
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, folder, name] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/work", folder);
  pyodide.FS.chdir("/work");
  pyodide.runPython(readFileSync(new URL("packing.py", import.meta.url), "utf8"));
  pyodide.globals.get(name)();
} catch (error) {
  // Node would print the line that threw, which is all of Pyodide.
  console.error(error.message);
  process.exit(1);
}
