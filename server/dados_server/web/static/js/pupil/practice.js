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
import { press, send, state } from "./state.js";

/**
 * @import {Button, Framed, Sentence} from "./state.js"
 * @typedef {{stars: string, marks: [string, string][]}} Round Each mark comes with its name.
 */

const LONGEST_ANSWER = 8;
const MOST_STARS = 20;

/**
 * @param {Framed & Round & {prompt: number, blackboard: import("./blackboard.js").Blackboard,
 *   guidance: Sentence, dontKnow: Button, proceed: Button | null}} view
 */
export function quickQuestion(view) {
  const { cursors } = state;
  const { proceed, blackboard } = view;
  if (cursors.prompt !== view.prompt) Object.assign(cursors, { prompt: view.prompt, typed: "" });
  /** @param {string} character */
  const type = (character) =>
    (cursors.typed = (cursors.typed + character).slice(0, LONGEST_ANSWER));
  const erase = () => (cursors.typed = cursors.typed?.slice(0, -1));
  const confirm = () => {
    const text = cursors.typed;
    cursors.typed = "";
    return send("answer_question", { text });
  };
  /** @param {string} key */
  const keys = async (key) => {
    // The n in "vinte" is a letter.
    const isText = /^[^?]$/.test(key) && (!/n/i.test(key) || /\p{L}/u.test(cursors.typed ?? ""));
    if (key === "Enter") await (proceed ? press(proceed) : confirm());
    else if (key === "Backspace") erase();
    else if (isText && !proceed) type(key);
    else return false;
    topLayer()?.focus();
    return true;
  };
  const answering = h(
    "div.answer-pad",
    {},
    h("output.answer", {}, blackboard.calculation, h("span.typed", {}, cursors.typed)),
    keypad({ type, erase, confirm }),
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
