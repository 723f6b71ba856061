// Leaving the text box would send half a message, so only Enter and Send do.

function start({ box, listen }) {
  const send = () => box.querySelector("input").dispatchEvent(new Event("change", { bubbles: true }));
  listen(box, "change", (event) => event.isTrusted && event.stopPropagation());
  listen(box, "keydown", ({ key, isComposing, target }) => key === "Enter" && !isComposing && target.matches("input") && send());
  listen(box, "click", ({ target }) => target.matches("button") && send());
}
