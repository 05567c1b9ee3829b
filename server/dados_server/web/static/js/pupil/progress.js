// A pupil's own grid of facts, and its key. Each level has a sign as well as a colour.

import { h } from "../dom.js";
import { bar, button, refusal, screen } from "./frame.js";
import { starCount } from "./practice.js";

/**
 * @import {Button, Framed} from "./state.js"
 *
 * @typedef {object} Progress
 * @property {string} stars
 * @property {string} sign
 * @property {number[]} numbers They head both the rows and the columns.
 * @property {[string, number | null][][]} grid A level of mastery, and the result if the fact is known.
 * @property {string} skillsHeading
 * @property {[string, string][]} skills
 * @property {string} keyHeading
 * @property {Record<string, string>} masteryNames
 * @property {string} remark
 * @property {string} notKept
 * @property {Button[]} buttons
 */

/** @type {Record<string, string>} */
const SIGNS = { known: "✓", learning: "▲", weak: "!", too_few: "?", unseen: "·" };

/** @param {Framed & Progress} view */
export function progress(view) {
  const { numbers, masteryNames } = view;
  /**
   * @param {string} mastery
   * @param {number | null} [result]
   */
  const tile = (mastery, result) => {
    const told = result ? {} : { role: "img", "aria-label": masteryNames[mastery] };
    return h("span.tile", { class: `is-${mastery}`, ...told }, result ?? SIGNS[mastery]);
  };
  /** @param {[string, string][]} rows */
  const list = (rows) =>
    h(
      "ul",
      {},
      rows.map(([mastery, text]) => h("li", {}, tile(mastery), text)),
    );
  const heading = [view.sign, ...numbers].map((each) => h("th", { scope: "col" }, each));
  const rows = view.grid.map((cells, row) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, numbers[row]),
      cells.map((cell) => h("td", {}, tile(...cell))),
    ),
  );
  return screen(
    "progress",
    {},
    bar(view, starCount(view.stars)),
    h(
      "div.content.halves",
      {},
      h("div.card.facts", {}, h("table", { "aria-label": view.title }, h("tr", {}, heading), rows)),
      h(
        "div.stack",
        {},
        h("h2", {}, view.remark),
        h(
          "div.card.masteries",
          {},
          h("div", {}, h("h3", {}, view.skillsHeading), list(view.skills)),
          h("div", {}, h("h3", {}, view.keyHeading), list(Object.entries(masteryNames))),
        ),
        view.notKept && h("p.quiet", {}, view.notKept),
        refusal(),
        h(
          "div.row",
          {},
          view.buttons.map((each) => button(each, { class: "large", "data-choice": true })),
        ),
      ),
    ),
  );
}
