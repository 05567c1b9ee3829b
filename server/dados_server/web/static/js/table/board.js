// The board, and the list of what its shapes pay.

import { h } from "../dom.js";
import { CELL, figure, loneFigure } from "./figure.js";

/** @import {Board, Table} from "./types.js" */

const MOST_ROWS = 12;
const MOST_COLUMNS = 15;

/**
 * A board keeps its own columns, unless they would make the figures tiny.
 * @param {Board} board
 */
export function columnsOf({ columns, figures }) {
  const fits = columns <= MOST_COLUMNS && figures.length / columns <= MOST_ROWS;
  return fits ? Math.min(columns, figures.length) : Math.ceil(Math.sqrt(figures.length * 1.1));
}

/**
 * @param {Board} board
 * @param {Table} [table] Without one, every figure is free.
 * @param {object} [touch] For a board that a player can use.
 * @param {(number: number) => unknown} [touch.press]
 * @param {number[]} [touch.picks] It is given only while figures are being picked.
 * @param {number} [touch.cursor] The figure that the arrow keys are on.
 */
export function drawBoard(board, table, { press, picks, cursor } = {}) {
  const columns = columnsOf(board);
  const prices = new Map(board.prices.map((each) => [each.shape, `${each.name}, ${each.worth}`]));
  const cells = board.figures.map(([number, shape], index) => {
    const seat = table?.owners[number];
    const player = seat === undefined ? undefined : table?.players[seat];
    const x = ((index % columns) + 0.5) * CELL.width;
    const y = (Math.floor(index / columns) + 0.5) * CELL.height;
    const picked = picks?.includes(number);
    const props = {
      key: number,
      transform: `translate(${x} ${y})`,
      class: [
        table?.lastMove?.numbers.includes(number) && "fresh",
        picked && "picked",
        cursor === number && "cursor",
      ],
      role: picks ? "button" : "img",
      "aria-label": [number, prices.get(shape), player?.name].filter(Boolean).join(", "),
      "aria-pressed": picked,
      "data-number": number,
      press: press && (() => press(number)),
    };
    const owner = player && { seat: seat ?? 0, letter: player.letter };
    const halo = h("rect.halo", { x: -49, y: -37, width: 98, height: 74, rx: 14 });
    return h("g.cell", props, halo, figure(shape, number, owner));
  });
  const rows = Math.ceil(board.figures.length / columns);
  const viewBox = `-4 -4 ${columns * CELL.width + 8} ${rows * CELL.height + 8}`;
  const props = { viewBox, role: "group", "aria-label": board.label, class: picks && "picking" };
  return h("svg.board", props, cells);
}

/** @param {Board} board */
export function drawPrices({ prices, pricesLabel }) {
  const items = prices.map(({ shape, name, worth }) =>
    h("li", {}, loneFigure(shape, ""), h("span.unseen", {}, `${name}: `), worth),
  );
  return h("ul.prices", { "aria-label": pricesLabel }, items);
}
