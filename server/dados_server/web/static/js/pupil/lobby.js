// The lobby, and a table that waits for players.

import { h } from "../dom.js";
import { badge } from "../table/seats.js";
import { topLayer } from "./focus.js";
import { bar, button, refusal, screen } from "./frame.js";
import { mascot } from "./mascot.js";
import { send, state } from "./state.js";

/**
 * @import {IconName} from "../icons.js"
 * @import {Player} from "../table/types.js"
 * @import {Button, Framed} from "./state.js"
 *
 * @typedef {{number: number, title: string, action: string, state: string, open: boolean,
 *   players: Player[], rules: string}} TableRow
 *
 * @typedef {object} Lobby
 * @property {string} hello
 * @property {string} whatNext
 * @property {{name: string, button: Button, about: string}[]} activities
 * @property {string | number} suggested An activity's name, or a table's number.
 * @property {string} tablesHeading
 * @property {TableRow[]} tables
 */

/** @type {Record<string, IconName>} */
const ICONS = {
  start_first_game: "learn",
  ask_which_robot: "robot",
  ask_about_table: "table",
  start_practice: "target",
  show_progress: "grid",
  ask_who_else: "friends",
};

const ROOMY_TABLES = 3;

/** @param {Framed & Lobby} view */
export function lobby(view) {
  const activities = view.activities.map(({ name, button: described, about }) => {
    const first = name === view.suggested;
    const props = {
      class: ["activity", first && "suggested"],
      "data-choice": true,
      "data-first": first,
    };
    return button(described, props, ICONS[described.intent], h("small", {}, about));
  });
  return screen(
    "lobby",
    {
      class: view.tables.length > ROOMY_TABLES && "crowded",
      keys: (/** @type {string} */ key) => goToTypedTable(view.tables, key),
    },
    bar(view),
    h(
      "div.content",
      {},
      h(
        "div.greeting",
        {},
        mascot("good"),
        h("div", {}, h("h2", {}, view.hello), h("p", {}, view.whatNext)),
      ),
      h("div.activities.colourful", {}, activities),
      refusal(),
      h("h3", {}, view.tablesHeading),
      h(
        "div.tables",
        {},
        view.tables.map((table) => tableCard(table, view.suggested)),
      ),
    ),
  );
}

/**
 * @param {TableRow} table
 * @param {Lobby["suggested"]} suggested
 */
function tableCard({ number, title, action, state: progress, open, players, rules }, suggested) {
  const props = {
    key: number,
    class: open && "open",
    "data-choice": true,
    "data-first": number === suggested,
    "data-table": number,
    press: () => send("go_to_table", { number }),
  };
  const people = players.map((player, seat) =>
    h(
      "span",
      {},
      badge(player, seat),
      h("span.name", {}, player.name),
      !open && ` ${player.score}`,
    ),
  );
  return h(
    "button.table-card",
    props,
    h(
      "span.heading",
      {},
      h("b", {}, title),
      !open && h("small", {}, progress),
      h("span.action", {}, action),
    ),
    h("span.people", {}, people),
    open && [h("small", {}, progress), h("small.agreed", {}, rules)],
  );
}

/**
 * With a table 12, a 1 must not join table 1. Digits then only move the focus.
 * @param {TableRow[]} tables
 * @param {string} key
 */
async function goToTypedTable(tables, key) {
  const isDigit = /^\d$/.test(key);
  const longer = (state.cursors.digits ?? "") + key;
  const goesOn = tables.some(({ number }) => `${number}` === longer);
  state.cursors.digits = isDigit ? (goesOn ? longer : key) : "";
  const card = isDigit && topLayer()?.querySelector(`[data-table="${state.cursors.digits}"]`);
  if (!(card instanceof HTMLElement)) return false;
  card.focus();
  if (tables.every(({ number }) => number < 10)) await send("go_to_table", { number: +key });
  return true;
}

/**
 * @param {Framed & {heading: string, players: Player[], freeSeats: string[], rules: string,
 *   meanwhile: string, buttons: Button[]}} view
 */
export function waiting(view) {
  const chairs = [
    ...view.players.map((player, seat) => h("li.chair", {}, badge(player, seat), player.name)),
    ...view.freeSeats.map((text) => h("li.chair.free", {}, h("span.badge", {}, "?"), text)),
  ];
  return screen(
    "waiting",
    {},
    bar(view),
    h(
      "div.content.hero",
      {},
      h("h2", { "aria-live": "polite" }, view.heading),
      h("ul.chairs", { "aria-label": state.view.words.players }, chairs),
      h("p.quiet", {}, view.rules),
      h("p.meanwhile", {}, view.meanwhile),
      h(
        "div.row",
        {},
        view.buttons.map((each) => button(each, { "data-choice": true }, ICONS[each.intent])),
      ),
      refusal(),
    ),
  );
}
