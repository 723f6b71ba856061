// Follows a box's own script in one module. For each view of the box it calls that script's `start`:
//   box      the box's element
//   model    the box's model, which has the traits
//   listen   listen(target, type, act) hears an event on its way down, before any widget does
//   on       on(event, act) hears an event of the model, such as "change:title"
//   observe  observe(element, act, options) hears of any change to what the element holds
//   signal   aborts when the view goes, which also ends the three above

const underVoila = "voila" in document.body.dataset;

function follow(model, event, act, signal) {
  model.on(event, act);
  signal.addEventListener("abort", () => model.off(event, act));
}

// A box is made before its children are, and each gets its classes only once it is on the page.
async function filled(coming) {
  const view = await coming;
  await view.displayed;
  await Promise.allSettled((view.children_views?.views ?? []).map(filled));
}

async function run(script, el, signal) {
  const model = await script.widget_manager.get_model(script.get("box"));
  // The box may have other views, which are not yet on the page.
  const own = async (coming) => {
    const view = await coming;
    const children = await Promise.all(view.children_views.views.slice(0, 1));
    if (children[0]?.el === el) await filled(view);
  };
  await Promise.allSettled(Object.values(model.views).map(own));
  if (signal.aborted || !el.parentElement) return;
  start({
    box: el.parentElement,
    model,
    signal,
    listen: (target, type, act, options) => target.addEventListener(type, act, { capture: true, signal, ...options }),
    on: (event, act) => follow(model, event, act, signal),
    observe(element, act, options) {
      const observer = new MutationObserver(act);
      observer.observe(element, { childList: true, subtree: true, ...options });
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
