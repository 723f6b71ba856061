// Our extension of JupyterLite. This is all that a bundler would add, so we need none.
(() => {
  // Its query is a digest, by which no cache can hide a newer script.
  const here = document.currentScript.src;
  let scope;
  // One of the modules that Jupyter and its extensions share.
  const need = async (name) => (await Object.values(scope[name])[0].get())();

  (window._JUPYTERLAB ??= {})["zombie-nb"] = {
    init: (shared) => void (scope = shared),
    async get() {
      const { plugin } = await import(here.replace("entry.js", window.znbSite ? "app.js" : "lab.js"));
      const made = await plugin(need);
      return () => ({ __esModule: true, default: made });
    },
  };
})();
