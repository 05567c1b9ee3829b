// The keys at a table. They are the same as in a terminal.

import { columnsOf } from "../table/board.js";
import { topLayer } from "./focus.js";
import { buttonFor } from "./input.js";
import { press, send, state } from "./state.js";
import {
  answer,
  eraseCharacter,
  typeCharacter,
  typedText,
  typingAnswered,
  write,
} from "./typing.js";

/**
 * @import {Board} from "../table/types.js"
 * @import {Draft} from "./answer.js"
 * @import {Button} from "./state.js"
 */

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

const IN_A_CALCULATION = /^[\d+\-x*:/()=]$/i;

/**
 * @param {string} key
 * @param {Button | null} proceed What Space and Enter do while there is nothing to answer.
 * @returns {Promise<boolean>} False leaves the key to the button that has it.
 */
export async function turnKey(key, proceed) {
  if (!isPlainTyping(key)) await typingAnswered();
  const { draft, board } = state.view;
  if (!draft || !board) return restingKey(key, proceed);
  const task = taskFor(key, draft, board);
  if (task) {
    topLayer()?.focus(); // From here on Enter confirms, even if Tab had gone to a button.
    await task();
  }
  return Boolean(task);
}

/**
 * What any other key does depends on what the server has made of the text so far.
 * @param {string} key
 */
function isPlainTyping(key) {
  if (key === " ") return typedText() !== "";
  return IN_A_CALCULATION.test(key) || key === "Backspace" || key === "Enter";
}

/**
 * The session is told of each key, since it may have been meant for the opponent's roll.
 * @param {string} key
 * @param {Button | null} proceed
 */
async function restingKey(key, proceed) {
  const mayRoll = proceed?.intent === "roll";
  if (proceed && key === "Enter")
    await (mayRoll ? send("roll", { by_enter: true }) : press(proceed));
  if (mayRoll && IN_A_CALCULATION.test(key)) await send("write", { text: key });
  return key === "Enter";
}

/** @param {number} number */
export function pickFigure(number) {
  state.cursors.pointing = false;
  return send("pick", { number });
}

/**
 * @param {string} key
 * @param {Draft} draft
 * @param {Board} board
 * @returns {(() => unknown) | null}
 */
function taskFor(key, draft, board) {
  const { figure = 0, pointing } = state.cursors;
  if (pointing && (key === "Enter" || key === "+"))
    return () => pickFigure(board.figures[figure][0]);
  if (key === "Enter") return () => answer(draft, "confirm");
  if (key === "Backspace") return eraseCharacter;
  if (key === "Escape" && draft.mayUndo) return () => answer(draft, "undo");
  if (key in STEPS) return () => move(key, draft, board);
  if (key.length > 1 || key === "?") return null;
  const isShortcut = draft.shortcuts.includes(key.toLowerCase()) || key === " ";
  return isShortcut && !isPlainTyping(key) && buttonFor(key) ? null : () => typeCharacter(key);
}

/**
 * @param {string} key
 * @param {Draft} draft
 * @param {Board} board
 */
function move(key, draft, board) {
  const { picking, builder, row } = draft;
  const { cursors } = state;
  const [step, isVertical] = [STEPS[key], key === "ArrowUp" || key === "ArrowDown"];
  if (draft.asked) return draft.blackboard?.options && write(step < 0 ? "A" : "B");
  if (picking) {
    const by = step * (isVertical ? columnsOf(board) : 1);
    const to = cursors.figure === undefined ? 0 : cursors.figure + by;
    Object.assign(cursors, { figure: board.figures[to] ? to : cursors.figure, pointing: true });
    return send("keep_thinking");
  }
  if (builder) {
    const part = cursors.part ?? 0;
    if (!isVertical) return answer(draft, "build", { part, option: builder[part].chosen + step });
    return (cursors.part = (part + step + builder.length) % builder.length);
  }
  return answer(draft, "choose_row", { row: row === null ? Math.min(step, 0) : row + step });
}
