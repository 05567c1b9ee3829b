// A tournament on the wall: who plays whom, the standings, and the podium.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { confetti } from "../table/prize.js";

/** @import {Child} from "../dom.js" */

const PAIRS_IN_A_COLUMN = 20; // Two columns of pairs would need even smaller letters.
const PLACES_IN_A_COLUMN = 15;

/**
 * @param {{hint: string, rows: {number: number, table: string, names: string[], playing: boolean,
 *   state: string}[]}} slide
 */
export function pairings({ rows, hint }) {
  const columns = inColumns(rows, PAIRS_IN_A_COLUMN);
  const isRoomy = columns.length === 1;
  const tables = columns.map((column) =>
    column.map(({ number, table, names, playing, state }) =>
      h(
        "tr",
        { class: !playing && "over" },
        h("th", { scope: "row" }, isRoomy ? table : number),
        names.map((name, seat) => h("td.player", { class: `seat-${seat}` }, name)),
        isRoomy && h("td.state", {}, state),
      ),
    ),
  );
  return sideBySide(tables, hint);
}

/**
 * With several columns, there is room only for the points.
 * @param {{headings: string[], hint: string,
 *   rows: {place: string, medal: number | null, name: string, figures: string[]}[]}} slide
 */
export function standings({ headings, rows, hint }) {
  const columns = inColumns(rows, PLACES_IN_A_COLUMN);
  const count = columns.length === 1 ? headings.length : 1;
  const titles = headings.slice(0, count).map((each) => h("th", { scope: "col" }, each));
  const tables = columns.map((column) => [
    h("tr.headings", {}, h("td", { colspan: 2 }), titles),
    ...column.map(({ place, medal, name, figures }) =>
      h(
        "tr",
        { class: medal && `medal-${medal}` },
        h("th", { scope: "row" }, place),
        h("td.player", {}, name),
        figures.slice(0, count).map((figure) => h("td.number", {}, figure)),
      ),
    ),
  ]);
  return sideBySide(tables, hint);
}

/**
 * @param {{cheer: string,
 *   steps: {medal: number, place: string, names: string[], points: string}[]}} slide
 */
export function podium({ cheer, steps }) {
  const drawn = steps.map(({ medal, place, names, points }) =>
    h(
      "li",
      { class: [`medal-${medal}`, !points && "empty"] },
      h("div.fit", {}, h("div", {}, names.map((name) => h("p", {}, name)))),
      h("div.block", {}, medal === 1 && icon("trophy"), h("b", {}, place), points),
    ),
  );
  return [h("div.cheers", {}, h("h2", {}, cheer), confetti(48)), h("ol.podium", {}, drawn)];
}

/**
 * @template Row
 * @param {Row[]} rows
 * @param {number} most
 */
function inColumns(rows, most) {
  const count = Math.ceil(rows.length / most);
  const each = Math.ceil(rows.length / count);
  return Array.from({ length: count }, (_, at) => rows.slice(at * each, (at + 1) * each));
}

/**
 * @param {Child[][]} tables
 * @param {string} hint
 */
function sideBySide(tables, hint) {
  const drawn = tables.map((rows) => h("table", {}, h("tbody", {}, rows)));
  return [h("div.fit.tables", {}, drawn), h("footer.fit", {}, h("p", {}, hint))];
}
