// Keeps one parameter of the app's address up to date.

function start({ model, on }) {
  const keep = () => {
    if (!underVoila || !model.get("packed")) return;
    const next = new URL(location);
    next.searchParams.set(model.get("parameter"), model.get("packed"));
    history.replaceState(null, "", next);
  };
  on("change:packed", keep);
  keep();
}
