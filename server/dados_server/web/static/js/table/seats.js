// The players of a table: their scores, and the final ranking.

import { h } from "../dom.js";
import { icon } from "../icons.js";

/** @import {Player} from "./types.js" */

/**
 * The player's letter, on their colour. Before the game there are no letters yet.
 * @param {Player} player
 * @param {number} seat
 */
export function badge(player, seat) {
  const standIn = player.robot ? icon("robot") : [...player.name][0];
  return h("span.badge", { class: `seat-${seat}`, "aria-hidden": true }, player.letter || standIn);
}

/**
 * @param {Player[]} players
 * @param {number | null} onTurn
 * @param {string} label
 */
export function drawSeats(players, onTurn, label) {
  const seats = players.map((player, seat) =>
    h(
      "li.seat",
      { class: [`seat-${seat}`, player.absence && "absent"], "aria-current": seat === onTurn },
      badge(player, seat),
      h("span.name", {}, player.name, player.absence && h("small", {}, player.absence)),
      h("b.score", { key: player.score }, player.score),
    ),
  );
  return h("ul.seats", { "aria-label": label }, seats);
}

/**
 * @param {Player[]} players
 * @param {number[]} ranking Seats, from the first place to the last.
 */
export function drawRanking(players, ranking) {
  const most = Math.max(1, ...players.map((player) => player.euros));
  const places = ranking.map((seat) => {
    const player = players[seat];
    const bar = h("span.bar", { vars: { share: player.euros / most } });
    return h(
      "li",
      { key: seat, class: `seat-${seat}` },
      badge(player, seat),
      h("span.name", {}, player.name),
      h("span.track", {}, player.absence || bar),
      h("b", {}, player.score),
    );
  });
  return h("ol.ranking", {}, places);
}
