// The answer field. A character shows at once, and the next does not wait for the server's answer.

import { meanwhile } from "./input.js";
import { send, state } from "./state.js";

/** @import {Draft} from "./answer.js" */

/**
 * The newest text that the server has not answered yet. It may respell it, shorten it or refuse it.
 * @type {{text: string, roll: Draft["roll"], answered: Promise<unknown>} | null}
 */
let onItsWay = null;

/**
 * Sends an intent that one's own turn and an opponent's roll both have.
 * @param {Draft} draft
 * @param {string} intent
 * @param {Record<string, unknown>} [args]
 */
export function answer({ roll }, intent, args) {
  return roll === null ? send(intent, args) : send(`alongside.${intent}`, { roll, ...args });
}

export function typedText() {
  const { draft } = state.view;
  return onItsWay && onItsWay.roll === draft?.roll ? onItsWay.text : (draft?.text ?? "");
}

/** Once this is over, the view's draft has all that was typed. */
export async function typingAnswered() {
  await onItsWay?.answered;
}

/** @param {string} character */
export function typeCharacter(character) {
  write(typedText() + character);
}

export function eraseCharacter() {
  write([...typedText()].slice(0, -1).join(""));
}

/**
 * Intents are carried out in order, so whatever is sent next meets this text.
 * @param {string} text
 */
export function write(text) {
  const { draft } = state.view;
  Object.assign(state.cursors, { figure: undefined, pointing: false });
  if (!draft) return;
  const answered = answer(draft, "write", { text }).then(() => {
    if (onItsWay?.answered === answered) onItsWay = null;
  });
  onItsWay = { text, roll: draft.roll, answered };
  meanwhile(answered);
}
