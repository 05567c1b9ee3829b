// How to join, a table, a roll's calculations, and a mistake to talk about.

import { h } from "../dom.js";
import { drawBoard, drawPrices } from "../table/board.js";
import { drawDice } from "../table/dice.js";
import { drawMenu } from "../table/menu.js";
import { drawSeats } from "../table/seats.js";

/**
 * @import {Board, MenuRow, Table} from "../table/types.js"
 * @typedef {{dice: {faces: number[], label: string}, sides: number}} Roll
 */

/**
 * @param {Record<"browserStep" | "qrLabel" | "commandStep" | "command" | "codeStep" | "code",
 *   string> & {address: string | null, qr: string[] | null}} slide
 */
export function join(slide) {
  return [
    slide.address && step("address", slide.browserStep, slide.address),
    step("command", slide.commandStep, slide.command),
    step("code", slide.codeStep, slide.code),
    slide.qr && qrCode(slide.qr, slide.qrLabel),
  ];
}

/**
 * @param {string} name
 * @param {string} heading
 * @param {string} typed
 */
function step(name, heading, typed) {
  return h(`section.step.${name}`, {}, h("h2", {}, heading), h("p.fit", {}, h("b", {}, typed)));
}

/**
 * @param {string[]} rows
 * @param {string} label
 */
function qrCode(rows, label) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const props = { viewBox: `0 0 ${rows.length} ${rows.length}`, role: "img", "aria-label": label };
  return h("svg.qr", props, h("path", { d: runs.join("") }));
}

/**
 * @param {{table: Table, menu: MenuRow[], menuLabel: string, playersLabel: string,
 *   winners: string}} slide
 * @param {Board} board
 */
export function table({ table, menu, menuLabel, playersLabel, winners }, board) {
  const news = winners || table.lastMove?.text;
  return [
    h("div.paper", {}, drawBoard(board, table), drawPrices(board)),
    h(
      "aside",
      {},
      drawSeats(table.players, table.onTurn, playersLabel),
      drawDice(table.dice, table.sides),
      h("p.status", {}, table.status),
      h("div.fit", {}, drawMenu(menu, menuLabel)),
    ),
    h("footer.fit", { class: winners && "winners" }, h("p", {}, news)),
  ];
}

/** @param {Roll & {calculations: {text: string, shown: boolean, latest: boolean}[]}} slide */
export function dice({ dice, sides, calculations }) {
  const cells = calculations.map(({ text, shown, latest }) =>
    h("li", { class: [shown && "shown", latest && "latest"] }, text),
  );
  return [drawDice(dice, sides), h("div.fit", {}, h("ol.calculations", {}, cells))];
}

/** @param {Roll & {wrong: string, caption: string, right: string}} slide */
export function mistake({ dice, sides, wrong, caption, right }) {
  return [
    drawDice(dice, sides),
    h("p.fit.wrong", {}, h("b", {}, wrong)),
    h("p.fit.caption", {}, h("span", {}, caption)),
    h("p.fit.right", {}, right && h("b", {}, right)),
  ];
}
