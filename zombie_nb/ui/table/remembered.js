// Keeps one setting in the browser's own storage. A browser may refuse that, and then it forgets.

function start({ model, on }) {
  const key = `zombie-nb ${model.get("name")}`;
  const remember = () => {
    try {
      localStorage.setItem(key, model.get("choice"));
    } catch {}
  };
  on("change:choice", remember);
  // A choice made on this page before the script had loaded is the later one.
  if (model.get("choice")) return remember();
  try {
    model.set("choice", localStorage.getItem(key) ?? "");
    model.save_changes();
  } catch {}
}
