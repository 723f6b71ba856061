// Sets the address for a reload, and leaves word for the app's notice.js, which is no widget.

function start({ box, model, on }) {
  const update = () => {
    if (model.get("advice")) box.dataset.znbResume = model.get("advice");
    else delete box.dataset.znbResume;
    box.toggleAttribute("data-znb-rejoin", model.get("rejoins"));
    if (underVoila && model.get("link")) readdress(new URL(model.get("link"), document.baseURI));
  };
  on("change", update);
  update();
}

function readdress(next) {
  const folder = (url) => url.pathname.replace(/[^/]*$/, "");
  // In another folder the page's own relative links would break.
  if (folder(next) !== folder(location)) return;
  // On the static site, a notebook's page ends in .html.
  if (location.pathname.endsWith(".html")) next.pathname = next.pathname.replace(/\.ipynb$/, ".html");
  const classroom = new URLSearchParams(location.search).get("classroom");
  if (classroom !== null) next.searchParams.set("classroom", classroom);
  history.replaceState(null, "", next);
}
