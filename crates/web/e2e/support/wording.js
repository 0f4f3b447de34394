// What a page in another language must not show: English, and words that do not fit.

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçďéƒğĥíĵķĺḿñóṕǫřšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹḾÑÓṔǪŘŠŤÚṼŴẊÝŽ";

/**
 * Matches a text that begins with these English words in the pseudo-language.
 * @param {string} english
 */
export function pseudo(english) {
  const letters = [...english].map((letter) => ACCENTED[PLAIN.indexOf(letter)] ?? `[${letter}]`);
  return new RegExp(`^${letters.join("+")}+`);
}

/** Every text that is seen or spoken. It runs in the page. */
export function allTexts() {
  const texts = [document.title];
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    // The chooser has each language's name in that language.
    const { parentElement, textContent } = walker.currentNode;
    if (!parentElement.closest("#app [lang]")) texts.push(textContent);
  }
  for (const name of ["aria-label", "aria-valuetext", "placeholder", "title", "alt"]) {
    for (const each of document.querySelectorAll(`#app [${name}]`)) {
      texts.push(each.getAttribute(name));
    }
  }
  return texts;
}

/** Those of the page's texts that have a word of plain letters in them. */
export async function plainWords(page) {
  // Notation has digits before its letters, only one letter, or a square and a direction.
  const word = /(?<![\dA-Za-z])(?![A-Ea-e][LR](?![A-Za-z]))[A-Za-z]{2}/;
  return (await page.evaluate(allTexts)).filter((text) => word.test(text));
}

/**
 * Every text on show that is clipped, leaves its button or the screen, or lies over another text.
 * What can be scrolled to is not clipped. It runs in the page.
 */
export function cutOffWords() {
  const SLACK = 1;
  const faults = new Set();
  const root = document.querySelector("dialog[open]") ?? document.getElementById("app");
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    // An engine's line and the menu's other languages are as long as there is room for.
    !element.closest(".spoken, .sequel, .other-languages") &&
    element.getBoundingClientRect().width !== 1;

  /** The box of a line's letters, which is lower than that of its font. */
  const inked = ({ left, right, top, bottom, height }) => ({
    left,
    right,
    top: top + height / 5,
    bottom: bottom - height / 5,
  });
  const leaves = (line, box, vertically) =>
    line.left < box.left - SLACK ||
    line.right > box.right + SLACK ||
    (vertically && (line.top < box.top - SLACK || line.bottom > box.bottom + SLACK));

  function isClipped(line, element) {
    let fixed = true;
    for (let each = element; each; each = each.parentElement) {
      const { overflowX, overflowY, display } = getComputedStyle(each);
      fixed &&= !["auto", "scroll"].includes(overflowY);
      const clips = overflowX !== "visible" || each.matches(".button, .tool");
      if (clips && display !== "inline" && leaves(line, each.getBoundingClientRect(), fixed)) {
        return true;
      }
      if (each === root) break;
    }
    return leaves(line, { left: 0, top: 0, right: innerWidth, bottom: innerHeight }, fixed);
  }

  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { textContent, parentElement: element } = walker.currentNode;
    if (!/\p{L}/u.test(textContent) || !isShown(element)) continue;
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    // These float over whatever is behind them.
    const layer = element.closest(
      ".board-badge, .card, .notice, .pane, .sheet-foot, .sheet-body, .moves"
    );
    for (const line of [...range.getClientRects()].filter(({ width }) => width > 0).map(inked)) {
      if (isClipped(line, element)) faults.add(`cut off: ${textContent}`);
      const overlaps = (other) =>
        other.layer === layer &&
        other.element !== element &&
        Math.min(line.right, other.right) - Math.max(line.left, other.left) > SLACK &&
        Math.min(line.bottom, other.bottom) - Math.max(line.top, other.top) > SLACK;
      const under = lines.find(overlaps);
      if (under) faults.add(`overlap: ${textContent} / ${under.textContent}`);
      lines.push({ ...line, layer, element, textContent });
    }
  }

  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of [...root.querySelectorAll("input[placeholder]")].filter(isShown)) {
    const { paddingLeft, paddingRight } = getComputedStyle(field);
    ruler.font = getComputedStyle(field, "::placeholder").font;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (ruler.measureText(field.placeholder).width > room) {
      faults.add(`cut off: ${field.placeholder}`);
    }
  }
  return [...faults];
}
