// The answer field. A character shows at once, and the next does not wait for the server's answer.

import { meanwhile } from "./input.js";
import { send, state } from "./state.js";

/** @import {Draft} from "./answer.js" */

/**
 * The newest text that the server has not answered yet. It may respell it, shorten it or refuse it.
 * @type {{text: string, field: unknown, answered: Promise<unknown>} | null}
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

/**
 * It belongs to a turn, to an opponent's roll or to a quick question.
 * @returns {{id: unknown, text: string, send: (text: string) => Promise<unknown>} | null}
 */
function currentField() {
  const { draft, screen } = state.view;
  if (draft) {
    return { id: draft.roll, text: draft.text, send: (text) => answer(draft, "write", { text }) };
  }
  if (screen.typed === undefined) return null;
  return { id: screen.kind, text: screen.typed, send: (text) => send("write_answer", { text }) };
}

export function typedText() {
  const field = currentField();
  return onItsWay && onItsWay.field === field?.id ? onItsWay.text : (field?.text ?? "");
}

/** Once this is over, the view has all that was typed. */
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
  const field = currentField();
  Object.assign(state.cursors, { figure: undefined, pointing: false });
  if (!field) return;
  const answered = field.send(text).then(() => {
    if (onItsWay?.answered === answered) onItsWay = null;
  });
  onItsWay = { text, field: field.id, answered };
  meanwhile(answered);
}
