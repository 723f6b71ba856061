// A text box reports Enter before its new text, and on a busy server long before.
// So the text is sent as the key goes down.

function start({ box, listen }) {
  listen(box, "keydown", ({ key, target }) => {
    if (key === "Enter" && target.matches("input")) target.dispatchEvent(new Event("change", { bubbles: true }));
  });
}
