// Does for a page of the site what Voila does: it runs the cells, and shows only their outputs.

const WIDGET = "application/vnd.jupyter.widget-view+json";

export async function plugin(need) {
  const [{ IRenderMimeRegistry }, { OutputArea, OutputAreaModel }, { Widget }, words, base, widgets] =
    await Promise.all(
      [
        "@jupyterlab/rendermime",
        "@jupyterlab/outputarea",
        "@lumino/widgets",
        "@jupyterlab/translation",
        "@jupyter-widgets/base",
        "@jupyter-widgets/jupyterlab-manager",
      ].map(need),
    );
  const page = window.znbSite;
  const kinds = [];
  const rendering = [];

  class Manager extends widgets.KernelWidgetManager {
    // A new kernel has no widgets, and asking it for them would time out while it starts.
    async _loadFromKernel() {}
  }

  class Renderer extends widgets.WidgetRenderer {
    renderModel(model) {
      rendering.push(super.renderModel(model));
      return rendering.at(-1);
    }
  }

  async function run({ serviceManager, started }, rendermime) {
    await Promise.all([serviceManager.ready, started]);
    await serviceManager.kernelspecs.refreshSpecs();
    const kernel = await serviceManager.kernels.startNew({ name: "python" });
    const manager = new Manager(kernel, rendermime);
    kinds.forEach((kind) => manager.register(kind));
    const createRenderer = (options) => new Renderer(options, manager);
    rendermime.addFactory({ safe: false, mimeTypes: [WIDGET], createRenderer }, -10);
    for (const cell of document.querySelectorAll("[data-znb-code]")) {
      await runCell(cell, kernel, rendermime);
      page.running();
    }
    for (const prose of document.querySelectorAll(".jp-MarkdownCell")) {
      if (/\$|\\begin/.test(prose.textContent)) rendermime.latexTypesetter.typeset(prose);
    }
    page.live();
  }

  // What the builder left in the cell stays until there is something to take its place.
  async function runCell(cell, kernel, rendermime) {
    const area = new OutputArea({ model: new OutputAreaModel({ trusted: true }), rendermime });
    const old = cell.querySelector(".jp-OutputArea");
    area.addClass("jp-Cell-outputArea");
    Widget.attach(area, old.parentElement);
    area.future = kernel.requestExecute({ code: cell.dataset.znbCode, allow_stdin: false });
    const { content } = await area.future.done;
    await Promise.all(rendering.splice(0));
    const hideIfEmpty = () => cell.classList.toggle("jp-mod-noOutputs", !area.model.length);
    area.model.changed.connect(hideIfEmpty);
    hideIfEmpty();
    old.remove();
    if (content.status === "error") throw new Error(`${content.ename}: ${content.evalue}`);
  }

  const runner = {
    id: "zombie-nb:app",
    autoStart: true,
    requires: [IRenderMimeRegistry],
    provides: base.IJupyterWidgetRegistry,
    activate(app, rendermime) {
      app.shell.id = "znb-shell"; // the page has a #main of its own
      app.shell.hide();
      run(app, rendermime).catch(page.fail);
      return { registerWidget: (kind) => kinds.push(kind) };
    },
  };
  // Jupyter's own would bring its settings and menus.
  return [runner, { id: "zombie-nb:english", provides: words.ITranslator, activate: () => words.nullTranslator }];
}
