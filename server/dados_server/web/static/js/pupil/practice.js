// Practice away from a board: a quick question, the end of a round, and the invitation to one.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { confetti } from "../table/prize.js";
import { drawBlackboard } from "./blackboard.js";
import { coach } from "./coach.js";
import { topLayer } from "./focus.js";
import { bar, button, refusal, screen } from "./frame.js";
import { keypad } from "./keypad.js";
import { mascot } from "./mascot.js";
import { press, send } from "./state.js";
import { eraseCharacter, typeCharacter, typedText } from "./typing.js";

/**
 * @import {Button, Framed, Sentence} from "./state.js"
 * @typedef {{stars: string, marks: [string, string][]}} Round Each mark comes with its name.
 */

const MOST_STARS = 20;

/**
 * @param {Framed & Round & {blackboard: import("./blackboard.js").Blackboard,
 *   guidance: Sentence, dontKnow: Button, proceed: Button | null}} view
 */
export function quickQuestion(view) {
  const { proceed, blackboard } = view;
  const confirm = () => send("confirm_answer");
  /** @param {string} key */
  const keys = async (key) => {
    if (key === "Enter") await (proceed ? press(proceed) : confirm());
    else if (key === "Backspace") eraseCharacter();
    else if (/^[^?]$/.test(key) && !proceed) typeCharacter(key);
    else return false;
    topLayer()?.focus();
    return true;
  };
  const answering = h(
    "div.answer-pad",
    {},
    h("output.answer", {}, blackboard.calculation, h("span.typed", {}, typedText())),
    keypad({ type: typeCharacter, erase: eraseCharacter, confirm }),
    h("div.moves", {}, button(view.dontKnow)),
  );
  return screen(
    "table.quick",
    { keys },
    bar(view, starCount(view.stars)),
    drawBlackboard(blackboard),
    coach(view.guidance),
    h(
      "div.side.own.seat-0",
      {},
      track(view),
      proceed ? button(proceed, { class: "go proceed" }) : answering,
    ),
  );
}

/** @param {Framed & Round & {won: number, headline: string, remarks: string[], buttons: Button[]}} view */
export function summary(view) {
  const buttons = view.buttons.map((each, index) =>
    button(each, { class: ["large", !index && "go"], "data-choice": true, "data-first": !index }),
  );
  return screen(
    "summary",
    {},
    bar(view, starCount(view.stars)),
    h(
      "div.content.hero",
      {},
      view.won ? stars(Math.min(view.won, MOST_STARS)) : mascot("good"),
      h("h2", {}, view.headline),
      track(view),
      view.remarks.map((remark) => h("p", {}, remark)),
      refusal(),
      h("div.row", {}, buttons),
    ),
  );
}

/**
 * Of several names none has the focus, so that a hasty Enter picks nobody's.
 * @param {Framed & {question: string, remarks: string[], buttons: Button[]}} view
 */
export function invitation(view) {
  const props = {
    class: "primary large",
    "data-choice": true,
    "data-first": view.buttons.length === 1,
  };
  return screen(
    "invitation",
    {},
    bar(view),
    h(
      "div.content.hero",
      {},
      stars(3),
      h("h2", {}, view.question),
      view.remarks.map((remark) => h("p", {}, remark)),
      refusal(),
      h(
        "div.row",
        {},
        view.buttons.map((each) => button(each, props)),
      ),
    ),
  );
}

/** @param {string} text */
export function starCount(text) {
  return h("p.star-count", {}, icon("star"), h("b.score", { key: text }, text));
}

/** @param {number} count */
function stars(count) {
  const each = Array.from({ length: count }, (_, index) =>
    h("span", { vars: { index } }, icon("star")),
  );
  return h("div.stars.cheers", { "aria-hidden": true }, confetti(30), each);
}

/** @param {Round} round */
function track({ marks }) {
  const places = marks.map(([mark, name], index) =>
    h(
      "li",
      { key: `${index} ${mark}`, class: `mark-${mark}` },
      mark === "star" && icon("star"),
      h("span.unseen", {}, name),
    ),
  );
  return h("ol.round-track", {}, places);
}
