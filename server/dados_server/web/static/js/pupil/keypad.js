// The page's own keypad, so that a tablet's keyboard never has to cover the board.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { state } from "./state.js";

/**
 * @param {object} keys
 * @param {(character: string) => unknown} keys.type
 * @param {() => unknown} keys.erase
 * @param {() => unknown} keys.confirm
 * @param {string[]} [keys.signs]
 * @param {string} [keys.confirmLabel]
 */
export function keypad({ type, erase, confirm, signs = [], confirmLabel }) {
  const { words } = state.view;
  // A keyboard has all these keys, so Tab passes over them.
  const repeating = { "data-repeats": true, tabindex: -1 };
  /** @param {string} character */
  const key = (character) => h("button", { ...repeating, press: () => type(character) }, character);
  return h(
    "div.keypad",
    { role: "group", "aria-label": words.keypad, class: signs.length > 0 && "with-signs" },
    signs.length > 0 && h("div.signs", {}, signs.map(key)),
    [..."1234567890"].map(key),
    h("button.erase", { ...repeating, "aria-label": words.erase, press: erase }, icon("erase")),
    h("button.go.confirm", { press: confirm }, confirmLabel ?? words.ok),
  );
}

/**
 * A keypad that types into the text field of its layer.
 * @param {(field: HTMLInputElement) => unknown} submit
 * @param {string} [confirmLabel]
 */
export function fieldKeypad(submit, confirmLabel) {
  /** @param {(field: HTMLInputElement) => unknown} use */
  const withField = (use) => {
    const field = document.querySelector("#layers > :last-child input");
    return field instanceof HTMLInputElement && use(field);
  };
  return keypad({
    type: (digit) =>
      withField((field) => (field.value = (field.value + digit).slice(0, field.maxLength))),
    erase: () => withField((field) => (field.value = field.value.slice(0, -1))),
    confirm: () => withField(submit),
    confirmLabel,
  });
}
