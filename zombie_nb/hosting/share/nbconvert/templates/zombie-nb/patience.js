// The widget manager looks for a model for two seconds, and does not look again after its last pause.
// On a busy computer all the widgets arrive in that pause, and the page says "model not found" for good.
// Voila sets `jupyterapp` just before its outputs ask for their models.
Object.defineProperty(window, "jupyterapp", {
  configurable: true,
  set(app) {
    Object.defineProperty(window, "jupyterapp", { value: app });
    const manager = app.widgetManager;
    if (!manager) return;
    const find = manager.get_model.bind(manager);
    manager.get_model = (id) => find(id).catch((error) => (manager.has_model(id) ? find(id) : Promise.reject(error)));
  },
});
