// The twin of teaching/reference.py's `search`. The page carries each entry's word scores.
const [question, setup, count, list] = ["question", "setup", "count", "entries"].map((id) =>
  document.getElementById(id),
);
const endings = new RegExp(question.dataset.endings);
const filler = new Set(question.dataset.filler.split(" "));
const entries = [...list.children].map((row) => ({ row, words: new Map(Object.entries(JSON.parse(row.dataset.words))) }));
const known = new Set(entries.flatMap(({ words }) => [...words.keys()]));

function show() {
  const words = question.value.toLowerCase().replace(/['\u2019]s?/g, "").match(/[a-z0-9]+/g) ?? [];
  const asked = [...new Set(words.filter((word) => !filler.has(word)).map((word) => word.replace(endings, "")))];
  const last = asked.at(-1);
  if (last && !known.has(last)) asked.push(...[...known].filter((stem) => stem.startsWith(last)));
  const found = entries
    .filter(({ row }) => !setup.value || row.dataset.for.split(" ").includes(setup.value))
    .map(({ row, words }) => ({ row, score: asked.reduce((sum, stem) => sum + (words.get(stem) ?? 0), 0) }))
    .filter(({ score }) => score || !asked.length)
    .sort((a, b) => b.score - a.score);
  list.replaceChildren(...found.map(({ row }) => row));
  count.textContent = found.length ? `${found.length} found` : "Nothing matches. Try another word.";
}
question.addEventListener("input", show);
setup.addEventListener("change", show);
show();
