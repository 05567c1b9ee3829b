// The end of a game, each player's review of it, and the record sheet.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { confetti } from "../table/prize.js";
import { badge, drawRanking } from "../table/seats.js";
import { bar, button, refusal, screen, sentence } from "./frame.js";
import { mascot } from "./mascot.js";
import { send, state } from "./state.js";

/**
 * @import {Player} from "../table/types.js"
 * @import {Button, Framed, Sentence} from "./state.js"
 * @typedef {{round: string, dice: string, calculation: string, figures: string, euros: string,
 *   total: string, wrong_tries: string[]}} Line
 * @typedef {{names: string[], rows: [string, string[]][]}} Tallies
 */

/**
 * No button has the focus, so that a key meant for the last move cannot skip this screen.
 * @param {Framed & {won: boolean, headline: Sentence, result: string, lastMove: string,
 *   players: Player[], ranking: number[], tallies: Tallies, whatNext: string, playOn: Button[],
 *   buttons: Button[]}} view
 */
export function end(view) {
  const trophy = h("div.emblem.cheers", {}, confetti(36), icon("trophy"));
  return screen(
    "end",
    {},
    bar(view),
    h(
      "div.content.halves",
      {},
      h(
        "div.hero",
        {},
        view.won ? trophy : mascot("good"),
        h("h2", {}, view.headline.text),
        h("p", {}, view.result),
        h("p.quiet", {}, view.lastMove),
      ),
      h(
        "div.stack",
        {},
        h("div.card.stack", {}, drawRanking(view.players, view.ranking), tallies(view.tallies)),
        h("p.what-next", { role: "status" }, view.whatNext),
        refusal(),
        h(
          "div.row",
          {},
          view.playOn.map((each) => button(each, { class: "go large", "data-choice": true })),
        ),
        h(
          "div.row",
          {},
          view.buttons.map((each) => button(each, { "data-choice": true })),
        ),
      ),
    ),
  );
}

/**
 * @param {Framed & {reviews: {seat: number, player: Player, tallies: Tallies, remark: string,
 *   mistakes: Sentence[], missed: Sentence[]}[]}} view
 */
export function review(view) {
  const cards = view.reviews.map((each) =>
    h(
      "div.card.stack",
      {},
      h("h2.row", {}, badge(each.player, each.seat), each.player.name),
      tallies(each.tallies),
      h("p", {}, each.remark),
      h("div.missed", {}, each.mistakes.map(sentence)),
      h("div.missed", {}, each.missed.map(sentence)),
    ),
  );
  const props = { tabindex: 0, role: "group", "aria-label": view.title, "data-first": true };
  return screen("review", {}, bar(view), h("div.content.scrolls", props, cards));
}

/**
 * @param {Framed & {players: Player[], ownSeat: number, columns: string[], lines: Line[][],
 *   empty: string, reminder: string}} view
 */
export function sheet(view) {
  const { players } = view;
  const shown = state.cursors.seat ?? view.ownSeat;
  /** @param {string} key */
  const keys = async (key) => {
    const step = { ArrowLeft: players.length - 1, ArrowRight: 1 }[key];
    if (step) state.cursors.seat = (shown + step) % players.length;
    const closes = key.toLowerCase() === "f";
    if (closes) await send(view.back.intent);
    return closes || Boolean(step);
  };
  const tabs = players.map((player, seat) => {
    const props = { "aria-pressed": seat === shown, press: () => (state.cursors.seat = seat) };
    return h("button", props, badge(player, seat), player.name);
  });
  const lines = view.lines[shown].map(sheetLine);
  return screen(
    "sheet",
    { keys },
    bar(view),
    h(
      "div.content",
      {},
      h("div.row", {}, tabs),
      h(
        "div.card.scrolls",
        { tabindex: 0, role: "group", "aria-label": view.title, "data-first": true },
        h(
          "table",
          {},
          h(
            "thead",
            {},
            h(
              "tr",
              {},
              view.columns.map((column) => h("th", {}, column)),
            ),
          ),
          h("tbody", {}, lines),
        ),
        !lines.length && h("p.quiet", {}, view.empty),
      ),
      h("p.reminder", { role: "status" }, view.reminder),
    ),
  );
}

/** @param {Line} line */
function sheetLine({ round, dice, calculation, figures, euros, total, wrong_tries }) {
  const written = [calculation, ...wrong_tries.map((text) => h("small.trouble", {}, text))];
  const cells = [round, dice, written, figures, euros, total];
  return h(
    "tr",
    {},
    cells.map((cell) => h("td", {}, cell)),
  );
}

/** @param {Tallies} tallies */
function tallies({ names, rows }) {
  const heading = h(
    "tr",
    {},
    h("td"),
    names.map((name) => h("th", { scope: "col" }, name)),
  );
  const lines = rows.map(([label, cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return rows.length > 0 && h("table.tallies", {}, names.length > 1 && heading, lines);
}
