// What the player on turn answers with: the menu or the builder, the keypad and the other moves.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { drawMenu } from "../table/menu.js";
import { OPTION_LETTERS } from "./blackboard.js";
import { button } from "./frame.js";
import { keypad } from "./keypad.js";
import { state } from "./state.js";
import { answer, eraseCharacter, typeCharacter, typedText } from "./typing.js";

/**
 * @import {MenuRow} from "../table/types.js"
 * @import {Button} from "./state.js"
 *
 * @typedef {{label: string, legend: string, options: string[], chosen: number}} BuilderPart
 *
 * @typedef {object} Draft
 * @property {number | null} roll It is set while the pupil works an opponent's dice.
 * @property {string} purpose
 * @property {import("./blackboard.js").Blackboard | null} blackboard
 * @property {string} prompt
 * @property {string} text
 * @property {number | null} row
 * @property {BuilderPart[] | null} builder
 * @property {boolean} asked The text answers the coach's question.
 * @property {boolean} picking
 * @property {number[]} picks
 * @property {string[]} signs
 * @property {string[]} shortcuts These letters act at once. Every other letter is text.
 * @property {boolean} mayUndo
 * @property {Button[]} buttons
 */

/**
 * @param {Draft} draft
 * @param {MenuRow[]} menu
 */
export function choices(draft, menu) {
  if (draft.asked) return null;
  const parts = draft.builder?.map((each, part) => builderPart(draft, each, part));
  if (parts) return h("div.builder", {}, parts);
  if (draft.picking || !menu.length) return null;
  const press = (/** @type {number} */ row) => answer(draft, "choose_row", { row });
  return drawMenu(menu, state.view.words.menu, { row: draft.row, press });
}

/** @param {Draft} draft */
export function answerPad(draft) {
  const confirm = () => answer(draft, "confirm");
  const moves = draft.buttons.map((each) => button(each));
  return h(
    "div.answer-pad",
    {},
    h(
      "output.answer",
      { class: draft.prompt.length + typedText().length > 22 && "long" },
      h("span.prompt", {}, draft.prompt),
      " ",
      h("span.typed", {}, typedText()),
    ),
    draft.blackboard?.options
      ? letterKeys(optionChooser(draft))
      : keypad({ type: typeCharacter, erase: eraseCharacter, confirm, signs: draft.signs }),
    h("div.moves", {}, moves.length ? moves : h("p", {}, icon("star"), draft.purpose)),
  );
}

/** @param {Draft} draft */
export function optionChooser(draft) {
  return (/** @type {number} */ option) => answer(draft, "choose_option", { option });
}

/** @param {(option: number) => unknown} choose */
function letterKeys(choose) {
  const keys = OPTION_LETTERS.map((letter, option) =>
    h("button", { tabindex: -1, press: () => choose(option) }, letter),
  );
  return h("div.keypad.letters", {}, keys);
}

/**
 * @param {Draft} draft
 * @param {BuilderPart} builder
 * @param {number} part
 */
function builderPart(draft, { label, legend, options, chosen }, part) {
  const chips = options.map((text, option) => {
    const press = () => {
      state.cursors.part = part;
      return answer(draft, "build", { part, option });
    };
    return h("button.calculation", { "aria-pressed": option === chosen, press }, text);
  });
  return h(
    "div.part",
    { role: "group", "aria-label": label, class: part === (state.cursors.part ?? 0) && "current" },
    h("small", {}, label, h("b", {}, legend)),
    h("div", {}, chips),
  );
}
