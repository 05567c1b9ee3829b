// Little celebrations. They repeat what a sentence says, so a screen reader passes over them.

import { h } from "../dom.js";
import { loneFigure } from "./figure.js";

/** @import {Board, Table} from "./types.js" */

const MOST_COINS = 6;

/**
 * The last capture, held up until the next roll.
 * @param {Board} board
 * @param {Table} table
 */
export function drawPrize(board, { lastMove: move, players }) {
  const largest = board.figures.find(([number]) => number === Math.max(...(move?.numbers ?? [])));
  if (!move || !largest) return null;
  const coins = Array.from({ length: Math.min(move.euros, MOST_COINS) }, (_, index) =>
    h("span.coin", { vars: { index } }, "€"),
  );
  return h(
    "div.prize",
    { key: move.id, "aria-hidden": true },
    move.euros > 0 && confetti(14),
    loneFigure(largest[1], largest[0], { seat: move.seat, letter: players[move.seat].letter }),
    h("div", {}, h("b", {}, move.prize), h("div.coins", {}, coins)),
  );
}

/** @param {number} count */
export function confetti(count) {
  const pieces = Array.from({ length: count }, (_, index) =>
    h("i", { vars: { turn: index / count, reach: 0.5 + ((index * 7) % 10) / 18 } }),
  );
  return h("div.confetti.colourful", { "aria-hidden": true }, pieces);
}
