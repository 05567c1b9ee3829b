// The form for a new table's board and rules, with the board in view.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { drawBoard, drawPrices } from "../table/board.js";
import { bar, button, refusal, screen } from "./frame.js";
import { send, state } from "./state.js";

/**
 * @import {Board} from "../table/types.js"
 * @import {Button, Framed} from "./state.js"
 *
 * @typedef {object} Line
 * @property {string} name
 * @property {string} label
 * @property {string | null} value It has none while it does not apply.
 * @property {string} previous
 * @property {string} next
 * @property {string} about
 * @property {string[]} warnings
 */

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -1, ArrowRight: 1, " ": 1 };

/** @param {Framed & {lines: Line[], board: Board, confirm: Button}} view */
export function rules(view) {
  const { lines } = view;
  const current = lines[state.cursors.line ?? 0];
  /** @param {string} key */
  const keys = async (key) => {
    if (key === "ArrowUp" || key === "ArrowDown") {
      const open = lines.filter((line) => line.value !== null);
      const next = open.at((open.indexOf(current) + STEPS[key]) % open.length);
      state.cursors.line = lines.indexOf(next ?? current);
    } else if (key in STEPS) {
      await send("change_rule", { name: current.name, by: STEPS[key] });
    }
    return key in STEPS;
  };
  return screen(
    "rules",
    { keys },
    bar(view),
    h(
      "div.content.halves",
      {},
      h(
        "div.card.lines",
        {},
        lines.map((line, index) => formLine(line, index, line === current)),
      ),
      h(
        "div.preview",
        {},
        h("div.paper", {}, drawBoard(view.board), drawPrices(view.board)),
        h(
          "div.card.about",
          { role: "status" },
          h("p", {}, h("b", {}, `${current.label}: ${current.value}. `), current.about),
          current.warnings.map((warning) => h("p.trouble", {}, warning)),
        ),
        refusal(),
        button(view.confirm, { class: "go large" }),
      ),
    ),
  );
}

/**
 * @param {Line} line
 * @param {number} index
 * @param {boolean} isCurrent
 */
function formLine({ name, label, value, previous, next }, index, isCurrent) {
  /** @param {number} by */
  const step = (by) => {
    const press = () => {
      state.cursors.line = index;
      return send("change_rule", { name, by });
    };
    const props = { "aria-label": by > 0 ? next : previous, disabled: value === null, press };
    return h("button", { ...props, "data-repeats": true }, icon(by > 0 ? "next" : "back"));
  };
  return h(
    "div.line",
    { class: [isCurrent && "current", value === null && "quiet"] },
    h("span", {}, label),
    step(-1),
    h("b", {}, value ?? "–"),
    step(1),
  );
}
