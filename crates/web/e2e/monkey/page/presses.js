// Runs in the page, before its own scripts: reports a press that acts on a control which was not
// under the finger when that came down, a press that misses the control which was, and the presses
// that may delete a game or bring it back.

export function watchPresses(monkey, { labels }) {
  /** Both are a little short of the page's own limits, so that no borderline case counts. */
  const DOUBLE_TAP_MS = 280;
  const DOUBLE_TAP_REACH = 20;

  const CONTROLS = "button, a, label, summary, input";
  /** Where one press may follow another at once, and the words on a control change with each. */
  const GROUPS = "[data-repeats], [data-board]";

  function controlAt(target) {
    if (target.matches("dialog")) return { element: target, words: "the backdrop" };
    const element = target.closest("label") ?? target.closest(CONTROLS);
    return element && { element, words: element.textContent, group: element.closest(GROUPS) };
  }

  const isSame = (one, other) =>
    one.group
      ? one.group === other?.group
      : one.element === other?.element && one.words === other.words;

  let tap = null;

  function begin(event) {
    const { clientX: x, clientY: y, timeStamp, target } = event;
    const isSecond =
      tap?.lifted > timeStamp - DOUBLE_TAP_MS &&
      Math.hypot(x - tap.x, y - tap.y) < DOUBLE_TAP_REACH;
    const aimed = controlAt(target);
    // A phone moves a tap that just misses onto the nearest control.
    const others = aimed ? [] : [...document.querySelectorAll(CONTROLS)].map(controlAt);
    tap = { x, y, aimed, others, first: isSecond ? tap : null };
  }

  const wasThere = (control, { aimed, others }) =>
    aimed ? isSame(control, aimed) : others.some((other) => isSame(control, other));

  function judge(control) {
    const missed = [tap, tap.first].find((each) => each && !wasThere(control, each));
    if (!missed) return;
    const kind = missed === tap ? "a tap" : "a double tap";
    const detail = `${kind} on “${missed.aimed?.words ?? ""}” pressed “${control.words}”`;
    monkey.report("fault", { check: "stray press", detail });
  }

  /** A click on what lies behind a control, although that control is still there to be pressed. */
  function judgeMiss({ target, clientX: x, clientY: y }) {
    const { element, words } = tap.aimed;
    if (target === element || !target.contains(element)) return;
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isInPlace = x > left && x < right && y > top && y < bottom;
    const isInFront = element.closest("dialog") === document.querySelector("dialog[open]");
    if (isInPlace && isInFront && element.textContent === words) {
      monkey.report("fault", { check: "lost press", detail: `a tap on “${words}” fell through` });
    }
  }

  function noteClick(event) {
    if (!tap || tap.click || event.detail === 0) return;
    tap.click = event;
    if (tap.aimed && !tap.first) judgeMiss(event);
  }

  function hearClick(event) {
    const control = controlAt(event.target);
    if (!control || control.element.ariaDisabled === "true") return;
    if (labels.deleting.includes(control.words)) monkey.report("mayDelete");
    const isUndo = labels.undo.some((label) => control.words.endsWith(label));
    if (isUndo && event.target.closest("dialog")) monkey.report("mayUndelete");
    // A click from a key, or one that a label passes on to its field, has no tap of its own.
    if (event === tap?.click) judge(control);
  }

  // These come before the page's listeners. What the page lets through then reaches the document.
  addEventListener("pointerdown", begin, true);
  addEventListener("pointerup", ({ timeStamp }) => tap && (tap.lifted = timeStamp), true);
  addEventListener("click", noteClick, true);
  document.addEventListener("click", hearClick, true);
}
