// What the game has to say now, beside the mascot.

import { h } from "../dom.js";
import { button } from "./frame.js";
import { mascot } from "./mascot.js";
import { state } from "./state.js";

const LONG_TEXT = 110;

/**
 * A refusal takes the guidance's place until the next key or tap.
 * @param {import("./state.js").Sentence} guidance
 * @param {import("./state.js").Button[]} [offers]
 */
export function coach(guidance, offers = []) {
  const { text, tone } = state.remark ?? guidance;
  const { claim } = state.view;
  return h(
    "div.coach",
    { class: [tone, !text && "silent"] },
    mascot(tone),
    h("p", { role: "status", class: text.length > LONG_TEXT && "long" }, text),
    [...(claim ? [claim] : []), ...offers].map((each) => button(each, { class: "primary" })),
  );
}
