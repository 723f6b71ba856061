// A text box reports Enter before its new text, and on a busy server long before.
// So the text is sent as the key goes down.
if (!window.znbEntering) {
  window.znbEntering = true;
  const onKey = ({ key, target }) => {
    if (key === "Enter" && target.matches?.(".znb-entry input")) {
      target.dispatchEvent(new Event("change", { bubbles: true }));
    }
  };
  window.addEventListener("keydown", onKey, { capture: true });
}
