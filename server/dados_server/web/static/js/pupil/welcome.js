// The first screen, getting back into a seat, and the pause.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { logo } from "../logo.js";
import { drawDice } from "../table/dice.js";
import { bar, button, refusal, screen, sentence, textField } from "./frame.js";
import { fieldKeypad } from "./keypad.js";
import { send, state } from "./state.js";

/** @import {Framed, Sentence} from "./state.js" */

/**
 * @param {{motto: string, dice: number[], question: string, orCode: string, enter: string,
 *   notice: string}} view
 */
export function welcome(view) {
  /** @param {HTMLInputElement} field */
  const submit = (field) => {
    const text = field.value;
    // A wrong code is typed again, and a wrong name is mended.
    if (/^\s*\d+\s*$/.test(text)) field.value = "";
    return send("enter", { name_or_code: text });
  };
  const props = { submit, autocapitalize: "words", enterkeyhint: "go" };
  return screen(
    "welcome",
    {},
    bar({}),
    h(
      "div.content.halves",
      {},
      h("div.hero", {}, logo(), h("h1", {}, view.motto), drawDice({ faces: view.dice }, 6)),
      h(
        "div.card.entry",
        {},
        h("h2", {}, view.question),
        // On a tablet the focus would bring up a keyboard, which a lesson's code does not need.
        textField(view.question, { ...props, "data-first": matchMedia("(hover)").matches }),
        h("div.note", {}, refusal(view.notice), h("p.quiet", {}, view.orCode)),
        fieldKeypad(submit, view.enter),
      ),
    ),
  );
}

/**
 * @param {Framed & {heading: string, guidance: Sentence, question: string, digits: number,
 *   wayOut: string}} view
 */
export function comeBack(view) {
  const { claim } = state.view;
  /** @param {HTMLInputElement} field */
  const submit = (field) => {
    const code = field.value;
    field.value = "";
    return code && send("give_seat_code", { code });
  };
  const props = { submit, inputmode: "none", maxlength: view.digits, "data-first": true };
  return screen(
    "come-back",
    {},
    bar(view),
    h(
      "div.content.halves",
      {},
      h(
        "div.hero",
        {},
        h("h2", {}, view.heading),
        h("div.card", { role: "status" }, sentence(view.guidance)),
        claim && button(claim, { class: "primary" }),
        h("p", {}, view.wayOut),
      ),
      h(
        "div.card.entry",
        {},
        h("h2", {}, view.question),
        textField(view.question, props),
        h("div.note", {}, refusal()),
        fieldKeypad(submit),
      ),
    ),
  );
}

/** @param {{heading: string, kept: string, claim: string}} view */
export function paused(view) {
  const { claim } = state.view;
  return screen(
    "paused",
    { "aria-label": view.heading },
    bar({}),
    h(
      "div.content.hero",
      {},
      h("div.emblem", {}, icon("pause")),
      h("h1", {}, view.heading),
      h("p", {}, view.kept),
      claim && [h("p.claim", {}, view.claim), button(claim, { class: "primary" })],
    ),
  );
}
