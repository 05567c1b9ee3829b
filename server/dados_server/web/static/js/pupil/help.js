// How to play, on one screen.

import { h } from "../dom.js";
import { drawPrices } from "../table/board.js";
import { drawDice } from "../table/dice.js";
import { bar, screen } from "./frame.js";
import { press } from "./state.js";

/**
 * @param {import("./state.js").Framed & {steps: string[], dice: number[], sides: number,
 *   board: import("../table/types.js").Board, notes: string[], called: string,
 *   reminder: string}} view
 */
export function help(view) {
  const pictures = [drawDice({ faces: view.dice }, view.sides), null, drawPrices(view.board)];
  /** @param {string} key */
  const keys = async (key) => (key === "F1" || key === "?") && press(view.back);
  return screen(
    "help",
    { keys },
    bar(view),
    h(
      "div.content",
      {},
      h(
        "ol.card.steps.colourful",
        {},
        view.steps.map((step, index) => h("li", {}, h("p", {}, step), pictures[index])),
      ),
      view.notes.map((note) => h("p.quiet", {}, note)),
      h("p.reminder", { role: "status" }, view.reminder || view.called),
    ),
  );
}
