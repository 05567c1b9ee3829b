// A table with its board: in a game, in a puzzle, or as an onlooker.

import { h } from "../dom.js";
import { drawBoard, drawPrices } from "../table/board.js";
import { drawDice } from "../table/dice.js";
import { drawMenu } from "../table/menu.js";
import { drawPrize } from "../table/prize.js";
import { drawSeats } from "../table/seats.js";
import { answerPad, choices, optionChooser } from "./answer.js";
import { drawBlackboard } from "./blackboard.js";
import { coach } from "./coach.js";
import { bar, button, screen } from "./frame.js";
import { press, send, state } from "./state.js";
import { pickFigure, turnKey } from "./turn_keys.js";
import { typedText } from "./typing.js";

/**
 * @import {Board, Table} from "../table/types.js"
 * @import {Button, Framed, Sentence} from "./state.js"
 *
 * @typedef {object} AtTable
 * @property {string} call It says whose turn it is, if that is someone at this screen.
 * @property {Sentence} guidance
 * @property {Button | null} proceed It rolls the dice, or goes on to the next puzzle.
 * @property {Button[]} [offers]
 * @property {boolean} showsPrize
 * @property {boolean} [alone] A puzzle has no scores to show.
 */

/** @param {Framed & AtTable} view */
export function table(view) {
  const { board, table, draft, words } = state.view;
  if (!board || !table) throw new Error("a table comes with its board");
  return screen(
    "table",
    {
      class: draft?.picking && "picking",
      keys: (/** @type {string} */ key) => turnKey(key, view.proceed),
    },
    bar(view, !view.alone && drawSeats(table.players, table.onTurn, words.players)),
    paper(board, table),
    draft?.blackboard && drawBlackboard(draft.blackboard, typedText(), optionChooser(draft)),
    coach(view.guidance, view.offers),
    side(view, board, table),
  );
}

/**
 * What a screen reader is told as the game goes on.
 * @param {AtTable} view
 */
export function announcement(view) {
  const { table } = state.view;
  const turn = view.call || table?.status;
  const move = table?.lastMove?.text;
  return (table?.dice && table.onTurn !== null ? [table.dice.label, turn] : [move, turn]).join(" ");
}

/**
 * @param {Board} board
 * @param {Table} table
 */
function paper(board, table) {
  const { draft } = state.view;
  if (!draft?.picking) Object.assign(state.cursors, { figure: undefined, pointing: false });
  const cursor = board.figures[state.cursors.figure ?? -1]?.[0];
  const touch = draft?.picking
    ? { press: pickFigure, picks: draft.picks, cursor }
    : { press: describeFigure };
  return h(
    "div.paper",
    { inert: Boolean(draft?.blackboard) },
    drawBoard(board, table, touch),
    h("div.caption", {}, h("p.last-move", {}, table.lastMove?.text), drawPrices(board)),
  );
}

/** @param {number} number */
async function describeFigure(number) {
  const { ok, result } = await send("describe_figure", { number });
  if (ok) state.remark = { text: String(result), tone: "tip" };
}

/**
 * @param {AtTable} view
 * @param {Board} board
 * @param {Table} table
 */
function side({ call, proceed, showsPrize }, board, table) {
  const { draft, menu = [], words } = state.view;
  const rolled = table.dice && table.onTurn !== null;
  const chosen = draft ? choices(draft, menu) : menu.length > 0 && drawMenu(menu, words.menu);
  const classes = [
    table.onTurn !== null && `seat-${table.onTurn}`,
    call && "own",
    draft ? "answering" : "resting",
    !chosen && "no-choices",
  ];
  return h(
    "div.side",
    { class: classes },
    h(
      "div.whose",
      { press: proceed && !table.dice && (() => press(proceed)) }, // Children tap the dice.
      h("h2", {}, call || table.status),
      drawDice(table.dice, table.sides),
    ),
    rolled ? chosen : showsPrize && drawPrize(board, table),
    draft && answerPad(draft),
    proceed && button(proceed, { class: "go proceed" }),
  );
}
