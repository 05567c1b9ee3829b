// All that the files page knows: the server's view, and the little that it keeps for itself.

import { connect } from "../connection.js";

/**
 * @import {Dashboard} from "./dashboard.js"
 * @import {Preview} from "./preview.js"
 * @typedef {Record<string, unknown>} Args
 *
 * @typedef {object} View What `FilesPage.render` gives.
 * @property {Record<"title" | "ok" | "leave" | "failed" | "one_file" | "lost" | "otherLanguage"
 *   | "cut_off" | "elsewhere" | "resume", string>} words
 * @property {string} language
 * @property {string} otherLanguage
 * @property {{question: string, advice: string, ended: string}} [asking]
 * @property {Dashboard} [dashboard]
 * @property {Preview} [preview]
 */

export const state = {
  view: /** @type {View} */ ({}),
  status: /** @type {import("../connection.js").Status} */ ("online"),
  wasOpen: false,
  /** @type {{text: string, tone: "busy" | "good" | "trouble"} | null} */
  news: null,
  /** @type {Record<string, {label: string, index: number}>} The option that is chosen in each field. */
  chosen: {},
  /** @type {File | null} A class list that is waiting for its class's name. */
  unnamedList: null,
  /** @type {number | null} The preview's row whose name is being typed. */
  renaming: null,
  redraw() {},
};

export const connection = connect({
  page: "files",
  /** @param {View} view */
  onView(view) {
    if (view.dashboard?.classId !== state.view.dashboard?.classId) {
      Object.assign(state, { chosen: {}, news: null, unnamedList: null });
    }
    if (!view.preview) state.renaming = null;
    state.view = view;
    state.wasOpen ||= Boolean(view.dashboard);
    state.redraw();
  },
  onStatus(status) {
    state.status = status;
    state.redraw();
  },
});

/**
 * @param {"busy" | "good" | "trouble"} tone
 * @param {string} [text] Without it, the last news goes.
 */
export function tell(tone, text) {
  state.news = text ? { text, tone } : null;
  state.redraw();
}

/**
 * @param {string} intent
 * @param {Args} [args]
 */
export async function send(intent, args) {
  const answer = await connection.send(intent, args);
  tell("trouble", answer.problem?.text);
  return answer;
}
