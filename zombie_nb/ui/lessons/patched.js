// Keeps the box like its `html`, changing only what differs. So a button keeps the focus, and a tap
// is not lost, while the words round it change.

function start({ box, model, listen, on }) {
  const root = box.appendChild(document.createElement("div"));
  const show = () => {
    const fresh = document.createElement("template");
    fresh.innerHTML = model.get("html");
    patchChildren(root, fresh.content);
  };
  on("change:html", show);
  show();
  listen(root, "click", ({ target }) => {
    const act = target.closest("button")?.dataset.act;
    if (act) model.send({ act: JSON.parse(act) });
  });
}

// An element with a data-key is never reused for another, so a row stays one person's.
const keyOf = (node) => node.dataset?.key;

function patchChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  const keys = new Set(wanted.map(keyOf));
  const spare = [...old.childNodes];
  for (const gone of spare.filter((node) => keyOf(node) && !keys.has(keyOf(node)))) gone.remove();
  wanted.forEach((node, place) => {
    const at = spare.findIndex((it) => it.nodeName === node.nodeName && keyOf(it) === keyOf(node));
    const kept = at < 0 ? node : patch(spare.splice(at, 1)[0], node);
    if (old.childNodes[place] !== kept) old.insertBefore(kept, old.childNodes[place] ?? null);
  });
  for (const node of spare) node.remove();
}

function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return old;
  if (!old.attributes) return Object.assign(old, { nodeValue: fresh.nodeValue });
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
  patchChildren(old, fresh);
  return old;
}
