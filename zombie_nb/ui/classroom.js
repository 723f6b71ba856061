// A page opened with ?classroom hands it on. Widgets come and go, so a link gets it when used.
if (new URLSearchParams(location.search).has("classroom")) {
  const handOn = (event) => {
    const link = event.target.closest?.("a[href]:not([download])");
    if (!link || link.origin !== location.origin || !link.pathname.endsWith(".ipynb")) return;
    const url = new URL(link.href);
    url.searchParams.set("classroom", "");
    link.href = url;
  };
  for (const type of ["pointerdown", "focusin", "click"]) addEventListener(type, handOn, true);
}
