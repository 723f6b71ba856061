// Looks a question up in the game's INDEX, as `Index.scores` in teaching/search.py does.
const [question, setup, count, list] = ["question", "setup", "count", "entries"].map((id) =>
  document.getElementById(id),
);
const rows = [...list.children];
const [words, slips, worths] = [INDEX.words, INDEX.slips, INDEX.worths].map((table) => new Map(Object.entries(table)));

function guess(word) {
  const begun = [...words].filter(([known, stems]) => known.startsWith(word) && stems.length);
  if (begun.length) return begun.map(([, stems]) => stems[0]);
  return [...word].flatMap((_, n) => slips.get(n ? word.slice(0, n) + word.slice(n + 1) : word) ?? []);
}

function show() {
  const typed = question.value.toLowerCase().replace(/['\u2019]/g, "").match(/[\p{L}\p{N}]+/gu) ?? [];
  const asked = [];
  while (typed.length) {
    let word = typed.shift();
    if (typed.length && words.has(word + typed[0])) word += typed.shift();
    asked.push(...(words.get(word)?.map((stem) => [stem]) ?? [guess(word)]));
  }
  const best = (stems, n) => Math.max(0, ...stems.map((stem) => worths.get(stem)[n] ?? 0));
  const found = rows
    .map((row, n) => ({ row, score: asked.reduce((sum, stems) => sum + best(stems, n), 0) }))
    .filter(({ row }) => !setup.value || row.dataset.for.split(" ").includes(setup.value))
    .filter(({ score }) => score || !asked.length)
    .sort((a, b) => b.score - a.score);
  list.replaceChildren(...found.map(({ row }) => row));
  count.textContent = found.length ? `${found.length} found` : "Nothing matches. Try another word.";
}
question.addEventListener("input", show);
setup.addEventListener("change", show);
show();
