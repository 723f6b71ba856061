// Writes each date as the reader's own clock had it. The server may be in another time zone.

function start({ box, observe }) {
  const style = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const localise = () => {
    for (const time of box.querySelectorAll("time:not([data-local])")) {
      time.dataset.local = "";
      time.textContent = style.format(new Date(time.dateTime));
    }
  };
  observe(box, localise);
  localise();
}
