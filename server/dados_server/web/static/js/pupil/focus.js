// Where the focus goes when layers come and go, and when an arrow key is pressed.

/** @type {WeakMap<Element, Element | null>} What each covered layer had in focus. */
const remembered = new WeakMap();

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** @returns {HTMLElement | null} */
export function topLayer() {
  return document.querySelector("#layers > :last-child");
}

/**
 * Runs `draw`, and then sees that the focus is somewhere in the layer on top.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const before = topLayer();
  if (before) remembered.set(before, document.activeElement);
  draw();
  const layer = topLayer();
  if (!layer || layer.contains(document.activeElement)) return;
  const earlier = remembered.get(layer);
  const wanted = earlier === undefined ? layer.querySelector("[data-first]") : earlier;
  const target = wanted instanceof HTMLElement && layer.contains(wanted) ? wanted : layer;
  target.focus({ preventScroll: true });
}

/**
 * Goes to the nearest choice in that direction. If there is none, it goes on in reading order.
 * @param {HTMLElement} layer
 * @param {string} key
 */
export function focusNeighbour(layer, key) {
  const [across, down] = DIRECTIONS[key];
  const choices = [...layer.querySelectorAll("button")].filter((each) => "choice" in each.dataset);
  const index = choices.findIndex((each) => each === document.activeElement);
  if (index < 0) return choices.at(across + down > 0 ? 0 : -1)?.focus();
  const from = choices[index].getBoundingClientRect();
  const ahead = choices.flatMap((choice) => {
    const { x, y } = choice.getBoundingClientRect();
    const along = (x - from.x) * across + (y - from.y) * down;
    const aside = Math.abs((x - from.x) * down + (y - from.y) * across);
    return along > 10 && (down || aside < 10) ? [{ choice, cost: along + 2 * aside }] : [];
  });
  const nearest = ahead.sort((one, other) => one.cost - other.cost)[0]?.choice;
  (nearest ?? choices.at((index + across + down) % choices.length))?.focus();
}
