// Says when this page cannot reach its kernel, and how to carry on. A page adds its own advice with
// data-znb-resume="...", and asks with data-znb-rejoin to be reloaded once the server answers.
// While all is well it asks the server nothing unprompted, so it keeps no idle session alive.
(() => {
  const { baseUrl, ownServer } = document.currentScript.dataset;
  const RETRY_MS = 2000;
  const ANSWER_MS = 10000;
  const BLOCKED_MS = 15000;
  const REJOINS = { most: 3, withinMs: 120000 };

  let state = "well"; // or "unreachable", "blocked", "locked" or "gone"; the last two are final
  let heard = false; // from the kernel: some filters open a websocket and pass nothing along it
  let silentSince; // when the server began to answer while the websocket did not
  let leaving = false;
  let checking = false;
  let lastCheck = Date.now();
  let retry;

  const marked = (name) => document.querySelector(`[data-znb-${name}]`);
  const xsrf = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";

  function kernelId() {
    const config = document.getElementById("jupyter-config-data")?.textContent;
    return config && JSON.parse(config).kernelId;
  }

  async function ask() {
    try {
      const { ok, status } = await fetch(`${baseUrl}api/kernels/${kernelId()}?no_track_activity=1`, {
        cache: "no-store",
        headers: { "X-XSRFToken": xsrf() }, // JupyterHub wants it even for a GET.
        redirect: "manual",
        signal: AbortSignal.timeout?.(ANSWER_MS),
      });
      return ok ? "well" : status === 404 ? "gone" : status === 403 ? "locked" : "unreachable";
    } catch {
      return "unreachable";
    }
  }

  async function check() {
    if (checking || leaving || document.hidden || !kernelId()) return;
    if (state === "gone" || state === "locked") return;
    checking = true;
    lastCheck = Date.now();
    const answer = await ask();
    checking = false;
    if (state !== "gone") become(answer);
  }

  function become(next) {
    if (leaving) return;
    const { kernel: connection, restoredStatus } = window.jupyterapp?.widgetManager ?? {};
    const link = connection?.connectionStatus;
    // After a block the widgets may never come, and then the Reload button must stay.
    const works = link === "connected" && (state === "blocked" ? restoredStatus : heard);
    const silent = next === "well" && connection && !works;
    silentSince = silent ? (silentSince ?? Date.now()) : undefined;
    if (silent && (state === "blocked" || Date.now() - silentSince > BLOCKED_MS)) next = "blocked";
    // Jupyter's own tries to reconnect grow far apart, and then stop.
    if (silent && (link === "disconnected" || (link === "connecting" && state === "unreachable"))) {
      connection.reconnect().catch(() => {});
    }
    clearTimeout(retry);
    if (silent || next === "unreachable") retry = setTimeout(check, RETRY_MS);
    // A kernel that is never connected to gets stopped, and the block is still the cause.
    if (next === state || (next === "gone" && state === "blocked")) return;
    state = next;
    show();
    // Elsewhere idle kernels are stopped on purpose, so a new one waits for a person.
    if (state === "gone" && ownServer) rejoin();
  }

  function rejoin() {
    if (state !== "gone" || leaving || !marked("rejoin") || document.hidden) return;
    try {
      const past = JSON.parse(sessionStorage.getItem("znb-rejoins") ?? "[]");
      const recent = past.filter((time) => Date.now() - time < REJOINS.withinMs);
      if (recent.length >= REJOINS.most) return;
      sessionStorage.setItem("znb-rejoins", JSON.stringify([...recent, Date.now()]));
    } catch {
      return; // With no count there could be a loop. The button still works.
    }
    leaving = true;
    location.reload();
  }

  function element(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  }

  function words() {
    const advice = marked("resume")?.dataset.znbResume;
    if (state === "locked") return ["This page is locked out.", "Reload it, and give the new token or log in."];
    if (state === "gone") return ["This page has stopped.", advice || "Reload it to carry on."];
    if (state === "blocked") {
      return [
        "This page cannot connect.",
        "Something seems to block WebSockets, which games and lessons need. Try another network or browser, " +
          `or turn off a VPN or proxy. At school, ask for WebSockets to ${location.host} to be allowed.`,
      ];
    }
    const trying = ownServer
      ? "Check that zombie-nb is running and that you are on its network. This page keeps trying."
      : "If your session has ended, start a new one from the link that brought you here.";
    return ["The server does not answer.", `${trying} ${advice ?? ""}`];
  }

  function show() {
    const notice = document.getElementById("znb-notice");
    notice.replaceChildren();
    if (state !== "well") {
      const [headline, advice] = words();
      const banner = element("div", element("p", element("strong", headline), " ", advice));
      // With no server, a reload would only lose what the page still shows.
      if (state !== "unreachable") {
        banner.append(Object.assign(element("button", "Reload"), { onclick: () => location.reload() }));
      }
      notice.append(banner);
    }
    dispatchEvent(new Event("resize")); // Voila's layout measures itself only then.
  }

  function watch(connection) {
    heard = connection.status !== "unknown";
    if (state === "well") become("well"); // which goes on looking if the websocket is silent
    connection.connectionStatusChanged.connect(() => check());
    // JupyterLab's server restarts a dead kernel under the same id, but without our widgets.
    connection.statusChanged.connect((_, status) => {
      if (status === "restarting" || status === "autorestarting") become("gone");
      if (status === "dead") setTimeout(check, 500);
    });
    // A kernel that is culled says goodbye, but its websocket stays open.
    connection.iopubMessage.connect((_, { header }) => {
      if (header.msg_type === "shutdown_reply") become("gone");
      if (heard) return;
      heard = true;
      if (state === "well") become("well");
    });
  }

  function whenVoilaHasStarted() {
    // Voila's scripts come last, so a page without them was cut off while it loaded.
    if (!document.querySelector("script[src$='voila.js']")) return become("gone");
    if (!window.jupyterapp) return void setTimeout(whenVoilaHasStarted, 200);
    const connection = window.jupyterapp.widgetManager?.kernel;
    if (connection) watch(connection);
    else check();
  }

  async function whenUsed({ type }) {
    if (type !== "visibilitychange") leaving = false; // They left for a page that never came.
    else silentSince = undefined; // A hidden page was not looking.
    if (type === "visibilitychange" || Date.now() - lastCheck > ANSWER_MS) await check();
    rejoin();
  }

  // Voila says goodbye at beforeunload, which phones never send, and only once it has started.
  addEventListener("pagehide", () => {
    const form = new FormData();
    form.append("_xsrf", xsrf());
    if (kernelId() && !leaving) navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId()}`, form);
    leaving = true;
  });
  addEventListener("beforeunload", () => (leaving ||= Boolean(window.jupyterapp?.widgetManager)));
  // The Back button may bring the page back from memory, without the kernel that it gave up.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  addEventListener("online", check);
  addEventListener("pointerdown", whenUsed, true);
  addEventListener("keydown", whenUsed, true);
  document.addEventListener("visibilitychange", whenUsed);
  document.addEventListener("readystatechange", () => {
    if (document.readyState === "complete") whenVoilaHasStarted();
  });
})();
