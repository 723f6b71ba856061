// Every page of the site: its links, its check for a newer build, and the start of Python.
// The syntax is old, so that an unfit browser gets as far as being told so.
(function () {
  var page = JSON.parse(document.getElementById("znb-page").textContent);
  var root = new URL(page.top || ".", location.href);
  var strip = document.getElementById("znb-progress");
  // With no sign of life for this long, the page says so and goes on waiting.
  var PATIENCE_MS = 45000;
  var patience;

  function showForClass() {
    var cells = document.getElementById("znb-for-class");
    var asked = new URLSearchParams(location.search).getAll("classroom").pop();
    if (!cells || asked === undefined || asked === "0") return;
    var place = document.querySelector("#rendered_cells > div");
    place.textContent = "";
    place.appendChild(document.importNode(cells.content, true));
  }

  // Widgets link to notebooks, as on a server. They come and go, so a link is mended when used.
  function mendLink(event) {
    var link = event.target.closest && event.target.closest("a[href]:not([download])");
    if (!link || link.href.indexOf(root.href) !== 0 || !/\.(ipynb|html)$/.test(link.pathname)) return;
    if (link.href.indexOf(root.href + "lite/") === 0 || link.href.indexOf(root.href + "plain/") === 0) return;
    var url = new URL(link.href);
    url.pathname = url.pathname.replace(/\.ipynb$/, ".html");
    if (document.getElementById("znb-classroom")) url.searchParams.set("classroom", "");
    if (url.href !== link.href && link.getAttribute("href")[0] !== "#") link.href = url.href;
  }

  // The bar moves only when something has happened. `share` is how much of the step is done.
  function say(step, doing, share) {
    if (document.body.dataset.znbSite !== "loading") return;
    var words = "Step " + step + " of 4: " + doing;
    var status = strip.querySelector("[role=status]");
    var bar = strip.querySelector("progress");
    if (status.textContent !== words) status.textContent = words;
    bar.hidden = false;
    bar.value = (step - 1 + (share || 0)) / 4;
    offer(false);
    clearTimeout(patience);
    patience = setTimeout(function () {
      status.textContent = words + " This is taking long: the network is slow, or this device is short of memory.";
      offer(true);
    }, PATIENCE_MS);
  }

  function offer(waysOn) {
    document.getElementById("znb-ways-on").hidden = !waysOn;
    strip.querySelector("button").hidden = false;
  }

  function stop(state, words) {
    if (document.body.dataset.znbSite !== "loading") return;
    clearTimeout(patience);
    document.body.dataset.znbSite = state;
    strip.querySelector("[role=status]").textContent = words;
    strip.querySelector("progress").hidden = true;
    offer(true);
    strip.querySelector("button").hidden = state === "unfit";
  }

  function fail(error) {
    console.error(error);
    var cause = String((error && error.message) || error).trim().split("\n").pop();
    stop("failed", "This page could not start. If the network is at fault, trying again may help. (" + cause + ")");
  }

  function live() {
    clearTimeout(patience);
    document.body.dataset.znbSite = "live";
    strip.remove();
    dispatchEvent(new Event("resize"));
  }

  function running() {
    say(4, "setting up this page.");
  }

  function hear(event) {
    var news = event.data;
    if (news.error) fail(news.error);
    else if (news.started) running();
    else if (news.loaded >= news.total) say(3, "starting Python.");
    else say(2, "fetching Python. Your browser keeps it for next time.", news.loaded / news.total);
  }

  // Pyodide is built with WebAssembly's exceptions and references: this module uses both.
  function fit() {
    var module = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11, 11];
    try {
      new WebAssembly.Module(new Uint8Array(module));
      return Boolean(window.Worker && window.BroadcastChannel && window.TransformStream && CSS.supports("selector(:has(a))"));
    } catch (error) {
      return false;
    }
  }

  // A crash leaves no event, but the mark that we were starting is still there after it.
  function crashed() {
    var key = "znb-starting";
    try {
      var found = sessionStorage.getItem(key);
      sessionStorage.removeItem(key);
      if (found) return true;
      var mark = function () {
        if (document.body.dataset.znbSite === "loading" && !document.hidden) sessionStorage.setItem(key, "1");
        else sessionStorage.removeItem(key);
      };
      mark();
      new MutationObserver(mark).observe(document.body, { attributes: true });
      document.addEventListener("visibilitychange", mark);
      addEventListener("pagehide", function () { sessionStorage.removeItem(key); });
    } catch (error) {
      // With no storage there is no telling.
    }
    return false;
  }

  function startJupyter(settings) {
    var lite = new URL("lite/", root).pathname;
    var channel = "znb-" + Math.random();
    new BroadcastChannel(channel).onmessage = hear;
    var text = JSON.stringify(settings, function (key, value) {
      if (key === "loadPyodideOptions") {
        return Object.assign({ page: Object.assign({ channel: channel, query: location.search }, page.kernel) }, value);
      }
      return /Url$/.test(key) && String(value).indexOf("./") === 0 ? lite + value.slice(2) : value;
    });
    add({ id: "jupyter-config-data", type: "application/json", textContent: text });
    window.znbSite = { running: running, live: live, fail: fail };
    add({ src: lite + "build/repl/bundle.js?" + settings.appVersion, onerror: function () { fail("JupyterLite did not arrive"); } });
  }

  function add(script) {
    document.head.appendChild(Object.assign(document.createElement("script"), script));
  }

  // A browser may keep a page for days without asking the host. A reload asks.
  function isStale(build) {
    var entry = performance.getEntriesByType("navigation")[0];
    return build.id !== page.build && entry && entry.type !== "reload";
  }

  showForClass();
  ["pointerdown", "focusin", "click"].forEach(function (type) { document.addEventListener(type, mendLink, true); });
  if (strip) {
    strip.querySelector("button").onclick = function () { location.reload(); };
    // Back may bring a page from memory, which knows nothing of the moves made since.
    addEventListener("pageshow", function (event) { if (event.persisted) location.reload(); });
    if (location.protocol === "file:") {
      return stop("unfit", "This page cannot run from a file. Put the site's folder on a web host, and open it there.");
    }
    if (!fit()) {
      return stop("unfit", "This browser cannot run the games and lessons. Try an up-to-date Chrome, Edge, Firefox or Safari.");
    }
    if (crashed()) return stop("failed", "This page stopped while it was starting. The device may be short of memory: close other tabs, or use another.");
    say(1, "fetching Jupyter.");
  }
  if (location.protocol === "file:") return;
  fetch(new URL("build.json", root), { cache: "no-cache" })
    .then(function (response) { return response.json(); })
    .then(function (build) {
      if (isStale(build)) location.reload();
      else if (strip) startJupyter(build.jupyter);
    })
    .catch(function (error) { if (strip) fail(error); });
})();
