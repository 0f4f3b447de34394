// Runs in the page, before its own scripts: what the monkey sees.

export function provideSight(monkey, { labels }) {
  const CONTROLS = "button, a[href], summary, input, textarea, select";
  const one = (selector) => document.querySelector(selector);
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const { setTimeout, clearTimeout } = window;
  const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

  // Downloads and storage that are under way. Waiting for them makes a run repeat itself.
  let chores = 0;
  function count(promise) {
    chores++;
    // The next chore of a chain begins before this one is struck off.
    const strike = () => setTimeout(() => chores--);
    promise.then(strike, strike);
    return promise;
  }
  function countCalls(owner, method, toPromise = (promise) => promise) {
    const original = owner[method];
    owner[method] = function (...values) {
      const result = original.apply(this, values);
      count(toPromise(result));
      return result;
    };
  }
  const firstOf = (events) => (target) =>
    new Promise((resolve) => events.forEach((event) => target.addEventListener(event, resolve)));
  countCalls(window, "fetch");
  countCalls(Response.prototype, "text");
  countCalls(Response.prototype, "arrayBuffer");
  countCalls(Blob.prototype, "arrayBuffer");
  countCalls(WebAssembly, "compile");
  countCalls(WebAssembly, "instantiate");
  countCalls(WebAssembly, "instantiateStreaming");
  countCalls(IDBFactory.prototype, "open", firstOf(["success", "error"]));
  countCalls(IDBDatabase.prototype, "transaction", firstOf(["complete", "abort"]));

  const { append } = HTMLHeadElement.prototype;
  HTMLHeadElement.prototype.append = function (element) {
    if (element.src) count(firstOf(["load", "error"])(element));
    append.call(this, element);
  };

  // A look can overtake the click that follows a touch. Not every touch has one.
  const CLICK_MS = 200;
  let hearClick = null;
  const nextClick = () => new Promise((resolve) => (hearClick = resolve));
  addEventListener("touchend", () => count(Promise.race([nextClick(), pause(CLICK_MS)])), true);
  addEventListener("click", () => hearClick?.(), true);

  // On a slow machine the page draws itself in several goes, with a timer of no length between.
  const yields = new Set();
  window.setTimeout = (callback, ms, ...values) => {
    if (ms > 0) return setTimeout(callback, ms, ...values);
    const timer = setTimeout(() => {
      yields.delete(timer);
      callback(...values);
    });
    yields.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => {
    yields.delete(timer);
    clearTimeout(timer);
  };
  const isWorking = () => chores + yields.size > 0;

  // The monkey makes the page's own steps through its history, so that it knows when they end.
  let askedSteps = 0;
  History.prototype.go = (steps) => void (askedSteps = steps);
  let arrive = null;
  let arrival = null;
  addEventListener("popstate", () => arrive?.(!one("dialog[open]") && !hasActivity()));
  monkey.expectTravel = () => void (arrival = new Promise((resolve) => (arrive = resolve)));
  /** Waits for Back or Forward to arrive. The page may then want to go some steps `further`. */
  monkey.endTravel = async () => {
    const hadClosed = await arrival;
    while (isWorking()) await pause(4);
    const further = askedSteps;
    askedSteps = 0;
    return { further, hadClosed };
  };

  new MutationObserver((_, observer) => {
    if (!one("[data-pit]")) return;
    observer.disconnect();
    monkey.report("started");
  }).observe(document, { childList: true, subtree: true });

  const labelOf = (element) =>
    element.dataset.pit ?? element.ariaLabel ?? (element.closest("label") ?? element).textContent;

  const hasActivity = () => all("header button").some((it) => labels.leave.includes(labelOf(it)));

  /** Whether South's first pit lies in the right half of the board. */
  function isFlipped() {
    const middle = (selector) => {
      const { x, width } = one(selector).getBoundingClientRect();
      return x + width / 2;
    };
    return middle('[data-pit="A"], [data-pit="A1"]') > middle("[data-board]");
  }

  function kindOf(element) {
    if (element.matches("[data-pit], [data-store]")) return "pit";
    if (element.matches("[data-ply], [data-node]")) return "move";
    if (element.matches("[aria-expanded], summary")) return "fold";
    if (element.matches("[type=file]")) return "file";
    if (element.matches("textarea, [type=text], [type=search], [type=number]")) return "field";
    // The buttons with words on them are what the page offers to do next.
    return element.matches(".button") ? "offer" : "button";
  }

  let isBoardCovered = false;
  function locate(element) {
    const whole = element.closest("label") ?? element;
    const { x, y, width, height } = whole.getBoundingClientRect();
    const middle = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    // Hit tests are slow, and the board is never scrolled away.
    const isInReach =
      (kindOf(element) === "pit" && !isBoardCovered) ||
      whole.contains(document.elementFromPoint(middle.x, middle.y));
    return { ...middle, isInReach };
  }

  let controls = [];
  function listControls(dialog) {
    const isShown = (element) =>
      element.checkVisibility({ visibilityProperty: true }) && !element.closest(".spoken");
    isBoardCovered = Boolean(one(".card, .notice"));
    // Of a long list of moves, the last few will do.
    const earlyMoves = new Set(all("[data-ply]", dialog ?? document).slice(0, -6));
    controls = all(CONTROLS, dialog ?? document).filter((it) => !earlyMoves.has(it) && isShown(it));
    return controls.map((element, index) => ({
      index,
      kind: kindOf(element),
      label: labelOf(element).slice(0, 80),
      isEnabled: element.ariaDisabled !== "true" && !element.disabled,
      ...locate(element),
    }));
  }

  /** Scrolls to a control of the last look, and returns where it is then. */
  monkey.reach = async (index) => {
    // The page shields a control that has come up under the finger, for longer on a busy machine.
    while (controls[index].matches("[data-guarded]")) await pause(4);
    controls[index].scrollIntoView({ block: "center", behavior: "instant" });
    return locate(controls[index]);
  };

  /** Hands over a file: through the open panel's picker, or else by dropping it on the page. */
  monkey.giveFile = (name, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    const picker = one("dialog[open] [type=file]");
    if (picker) picker.files = dataTransfer.files;
    const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    (picker ?? document.body).dispatchEvent(picker ? new Event("change", { bubbles: true }) : drop);
  };

  let lastLine = null;
  let linesHeard = 0;
  function listen() {
    const line = one('[role="log"] > :last-child');
    if (line !== lastLine) linesHeard++;
    lastLine = line;
    return linesHeard;
  }

  // Under a panel, or out of sight, the game may wait for as long as it likes.
  const isBusy = () =>
    Boolean(one('[data-board][aria-busy="true"]')) && !one("dialog[open]") && !document.hidden;

  /** Describes the page, once it is at rest or `patience` milliseconds have passed. */
  monkey.look = async (patience) => {
    const deadline = performance.now() + patience;
    while ((isWorking() || isBusy()) && performance.now() < deadline) await pause(4);
    const dialog = one("dialog[open]");
    const stack = JSON.parse(sessionStorage.getItem("mancala.desk"))?.data.stack;
    const [layer] = Object.entries(stack?.layers.at(-1) ?? {});
    return {
      isBusy: isBusy(),
      isWorking: isWorking(),
      panel: dialog?.querySelector("h2")?.textContent ?? null,
      hasPanel: Boolean(dialog),
      hasActivity: hasActivity(),
      hasInvitation: sessionStorage.getItem("mancala.invitation") !== null,
      isFlipped: isFlipped(),
      isSettingUp: Boolean(stack?.play.set_up),
      hasCard: Boolean(one(".card")),
      heading: one("h1")?.textContent,
      alert: one('[role="alert"]')?.textContent ?? null,
      pits: all("[data-pit]")
        .map(({ dataset }) => `${dataset.pit}:${dataset.seeds}`)
        .join(" "),
      linesHeard: listen(),
      save: sessionStorage.getItem("mancala.game"),
      link: one("input[readonly]")?.value,
      place: stack?.panels.at(-1) ?? (layer?.[1].review ? "review" : layer?.[0]),
      studiedId: layer?.[1].save?.id,
      isLesson: Boolean(layer?.[1].course),
      controls: listControls(dialog),
    };
  };
}
