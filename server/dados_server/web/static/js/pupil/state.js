// All that the page knows: the server's view, and the little that it keeps for itself.

import { connect } from "../connection.js";

/**
 * @import {Status} from "../connection.js"
 * @import {Board, MenuRow, Table} from "../table/types.js"
 * @import {Draft} from "./answer.js"
 */

/**
 * @typedef {{label: string, intent: string, key: string, args: Record<string, unknown>,
 *   hidden?: boolean}} Button
 * @typedef {{text: string, tone: string}} Sentence
 * @typedef {{title: string, subtitle?: string, back: Button, tools?: Button[]}} Framed
 *
 * @typedef {object} Words
 * @property {string} ok
 * @property {string} erase
 * @property {string} keypad
 * @property {string} players
 * @property {string} menu
 * @property {string} space
 * @property {string} cut_off
 * @property {string} cut_off_advice
 * @property {string} elsewhere
 * @property {string} resume
 * @property {Button} help
 * @property {{code: string, name: string}} otherLanguage
 *
 * @typedef {object} View What `PupilPage.render` gives.
 * @property {Words} words
 * @property {string} screenKey It changes when the pupil is somewhere else.
 * @property {{kind: string, typed?: string}} screen
 * @property {{kind: string}} [panel]
 * @property {{kind: string}} [seatQuestion]
 * @property {Button} [claim] It opens a question about a seat that is waiting for an answer.
 * @property {Board} [board]
 * @property {Table} [table]
 * @property {MenuRow[]} [menu]
 * @property {Draft} [draft]
 *
 * @typedef {object} Cursors They are forgotten when the screen changes.
 * @property {number} [figure] A place on the board, while figures are picked with the arrows.
 * @property {boolean} [pointing] That cursor has moved since the last pick, so Enter picks.
 * @property {number} [part] The builder's row that the side arrows change.
 * @property {string} [digits] The start of a table's number, typed in the lobby.
 * @property {number} [line] In the rules form.
 * @property {number} [seat] Whose record sheet is on show.
 * @property {boolean} [two] The next name that is chosen is the first of two.
 */

export const state = {
  view: /** @type {View} */ ({}),
  status: /** @type {Status} */ ("online"),
  /** @type {Sentence | null} A refusal or a remark, which lasts until the next key or tap. */
  remark: null,
  /** @type {Cursors} */
  cursors: {},
};

/** @type {import("../connection.js").Connection} */
export let connection;

/** @param {() => void} redraw */
export function start(redraw) {
  connection = connect({
    /** @param {View} view */
    onView(view) {
      if (view.screenKey !== state.view.screenKey) state.cursors = {};
      if (view.screenKey !== state.view.screenKey || view.table !== state.view.table) {
        state.remark = null;
      }
      state.view = view;
      redraw();
    },
    onStatus(status) {
      state.status = status;
      redraw();
    },
  });
}

/**
 * @param {string} intent
 * @param {Record<string, unknown>} [args]
 */
export async function send(intent, args) {
  const answer = await connection.send(intent, args);
  if (answer.problem) state.remark = { text: answer.problem.text, tone: "trouble" };
  return answer;
}

/** @param {Button} button */
export function press(button) {
  return send(button.intent, button.args);
}
