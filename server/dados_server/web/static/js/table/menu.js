// The calculations that a roll allows, with as much of their results as the server has sent.

import { h } from "../dom.js";

/** @import {MenuRow} from "./types.js" */

/**
 * @param {MenuRow[]} rows
 * @param {string} label
 * @param {{row: number | null, press: (row: number) => unknown}} [choice] For the player on turn.
 */
export function drawMenu(rows, label, choice) {
  const items = rows.map(({ calculation, result, worth }, row) => {
    const props = choice && { "aria-pressed": row === choice.row, press: () => choice.press(row) };
    return h(
      choice ? "button.calculation" : "div.calculation",
      { class: result !== null && worth === null && "spent", ...props },
      h("span", {}, calculation, result !== null && ` = ${result}`),
      worth && h("b.worth", {}, worth),
    );
  });
  const solved = rows.some((row) => row.result !== null);
  return h("div.menu", { role: "group", "aria-label": label, class: solved && "solved" }, items);
}
