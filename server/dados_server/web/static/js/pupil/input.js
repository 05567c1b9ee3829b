// Turns taps and keys into calls of the handlers that the screens give their elements:
// `press` on what can be tapped, `edit` and `submit` on a text field, and `keys` on a layer.

import { handlerOf } from "../dom.js";
import { focusNeighbour, topLayer } from "./focus.js";
import { state } from "./state.js";

const DOUBLE_TAP = { milliseconds: 400, pixels: 30 };
const NAMED_KEYS = /^(Enter|Escape|Backspace|Delete|Arrow\w+|F1|F2)$/;
const KEYS_IN_A_FIELD = /^(Enter|Escape|ArrowUp|ArrowDown|F1|F2|[?+])$/;

/** @type {() => void} */
let redraw;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;
let unfinished = 0;
let lastTap = { doneAt: -Infinity, x: 0, y: 0 };

/** @param {() => void} afterEach */
export function listen(afterEach) {
  redraw = afterEach;
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  document.addEventListener("input", ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    inTurn(() => handlerOf(field, "edit")?.(field.value));
  });
  // Only keys move the focus to a button, so that Enter after a tap still confirms.
  document.addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  });
}

/**
 * Each input is finished before the next is looked at, so that fast typing meets the screen
 * that it was meant for.
 * @param {() => unknown} task
 */
function inTurn(task) {
  waiting += 1;
  const work = queue.then(() => {
    state.remark = null;
    return task();
  });
  queue = meanwhile(work).then(() => (waiting -= 1));
  return queue;
}

/**
 * Redraws when `work` is over. By itself it holds no input up.
 * @param {Promise<unknown>} work
 */
export function meanwhile(work) {
  unfinished += 1;
  document.body.toggleAttribute("data-busy", true);
  return work
    .then(redraw)
    .catch((error) => reportError(error))
    .then(() => document.body.toggleAttribute("data-busy", --unfinished > 0));
}

/** A finger that was already on its way must not answer what has just come up by itself. */
export function holdTapsIfUnasked() {
  if (waiting) return;
  const { classList } = document.body;
  classList.add("holding-taps");
  setTimeout(() => classList.remove("holding-taps"), DOUBLE_TAP.milliseconds);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const target = event.target instanceof Element && event.target.closest("button, .cell, .whose");
  const press = target && handlerOf(target, "press");
  if (!press || isDoubleTap(event)) return;
  const counts = event.detail > 0 && !target.hasAttribute("data-repeats");
  const tap = { doneAt: counts ? Infinity : -Infinity, x: event.clientX, y: event.clientY };
  lastTap = tap;
  inTurn(press).then(() => counts && (tap.doneAt = performance.now()));
}

/**
 * The second tap would land on whatever the first one has put in that place. On a slow network a
 * child taps again while nothing has happened, so the time counts from when the first was done.
 * @param {MouseEvent} event
 */
function isDoubleTap({ timeStamp, clientX, clientY }) {
  const distance = Math.hypot(clientX - lastTap.x, clientY - lastTap.y);
  return timeStamp - lastTap.doneAt < DOUBLE_TAP.milliseconds && distance < DOUBLE_TAP.pixels;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target } = event;
  const isShortcut = (event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph");
  if (isShortcut || event.metaKey || event.isComposing) return;
  if (key?.length !== 1 && !NAMED_KEYS.test(key)) return;
  const field = topLayer()?.querySelector("input");
  if (target !== field) document.documentElement.classList.add("has-keyboard");
  const pressesButton = key === " " && target instanceof HTMLButtonElement;
  const movesOn = key.startsWith("Arrow") && !(target === field && field?.value);
  if (field && !KEYS_IN_A_FIELD.test(key) && !pressesButton && !movesOn) return field.focus();
  if (/^Arrow(Up|Down)/.test(key) && target instanceof Element && target.matches(".scrolls"))
    return;
  event.preventDefault();
  if (!event.repeat || /^(Arrow|Backspace)/.test(key)) inTurn(() => handleKey(key));
}

/** @param {string} key */
async function handleKey(key) {
  const [layer, focused] = [topLayer(), document.activeElement];
  if (focused instanceof HTMLButtonElement && (key === "Enter" || key === " ")) {
    return handlerOf(focused, "press")?.();
  }
  if (!layer || (await handlerOf(layer, "keys")?.(key))) return;
  const field = layer.querySelector("input");
  if (key === "Enter" && field) return handlerOf(field, "submit")?.(field);
  if (key.startsWith("Arrow")) return focusNeighbour(layer, key);
  if (key === "F2") return handlerOf(document.querySelector("[data-key=F2]"), "press")?.();
  return handlerOf(buttonFor(key), "press")?.();
}

/** @param {string} key */
export function buttonFor(key) {
  const name = key === "?" ? "F1" : key.length === 1 ? key.toLowerCase() : key;
  const buttons = [...(topLayer()?.querySelectorAll("button") ?? [])];
  return buttons.find((button) => button.dataset.key === name) ?? null;
}
