// Follows a box's own script in one module. For each view of the box it calls that script's `start`:
//   box      the box's element
//   model    the box's model, which has the traits
//   listen   listen(target, type, act) hears an event on its way down, before any widget does
//   on       on(event, act) hears an event of the model, such as "change:title"
//   observe  observe(element, act) hears of any change to what the element holds
//   signal   aborts when the view goes, which also ends the three above

const underVoila = "voila" in document.body.dataset;

function follow(model, event, act, signal) {
  model.on(event, act);
  signal.addEventListener("abort", () => model.off(event, act));
}

// A box is shown before its children are, and under load they may be long in coming.
async function filled(view) {
  await Promise.allSettled(((await view).children_views?.views ?? []).map(filled));
}

async function run(script, el, signal) {
  const model = await script.widget_manager.get_model(script.get("box"));
  await Promise.all(Object.values(model.views).map(filled));
  await new Promise((resolve) => setTimeout(resolve));
  if (signal.aborted || !el.parentElement) return;
  start({
    box: el.parentElement,
    model,
    signal,
    listen: (target, type, act, options) => target.addEventListener(type, act, { capture: true, signal, ...options }),
    on: (event, act) => follow(model, event, act, signal),
    observe(element, act) {
      const observer = new MutationObserver(act);
      observer.observe(element, { childList: true, subtree: true });
      signal.addEventListener("abort", () => observer.disconnect());
    },
  });
}

export default {
  render({ model, el }) {
    const view = new AbortController();
    run(model, el, view.signal);
    return () => view.abort();
  },
};
