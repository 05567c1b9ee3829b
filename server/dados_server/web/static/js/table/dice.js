// Three dice. They tumble when they are added to a page that is already on show.

import { h } from "../dom.js";

// The pips of each face, as places in a grid of three by three.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const CUBE = "M22 4h56q18 0 18 18v56q0 18-18 18H22Q4 96 4 78V22Q4 4 22 4z";

/** @type {Record<number, {outline: string, edges: string}>} */
const SOLIDS = {
  8: { outline: "M50 2l43 24v48L50 98 7 74V26z", edges: "M50 2l43 72H7z" },
  10: { outline: "M50 2l46 38v22L50 98 4 62V40z", edges: "M50 2l33 62-33 19-33-19zM50 83v15" },
  12: {
    outline: "M50 2l28 9 18 24v30L78 89l-28 9-28-9L4 65V35l18-24z",
    edges: "M50 14l35 25-13 41H28L15 39zM50 2v12M96 35l-11 4M78 89l-6-9M22 89l6-9M4 35l11 4",
  },
};

/**
 * @param {{faces: number[], label?: string} | null} dice Blank ones wait for a roll.
 * @param {number} sides
 */
export function drawDice(dice, sides) {
  const faces = dice?.faces ?? [0, 0, 0];
  const told = dice?.label ? { role: "img", "aria-label": dice.label } : { "aria-hidden": true };
  return h(
    "div.dice",
    { key: faces.join(), class: dice ? "rolled" : "blank", ...told },
    faces.map((value, index) => die(value, sides, index)),
  );
}

/**
 * @param {number} value
 * @param {number} sides
 * @param {number} index
 */
function die(value, sides, index) {
  const passing = value ? [2, 4].map((step) => ((value + step + index) % sides) + 1) : [];
  return h(
    "svg.die",
    { viewBox: "0 0 100 100", vars: { index } },
    face(value, sides, ""),
    passing.map((other) => face(other, sides, "passing")),
  );
}

/**
 * @param {number} value
 * @param {number} sides
 * @param {string} kind
 */
function face(value, sides, kind) {
  const solid = SOLIDS[sides];
  const pips = (PIPS[value - 1] ?? []).map((place) =>
    h("circle", { cx: 27 + (place % 3) * 23, cy: 27 + Math.floor(place / 3) * 23, r: 9 }),
  );
  return h(
    "g",
    { class: kind },
    h("path.body", { d: solid?.outline ?? CUBE }),
    solid && h("path.edges", { d: solid.edges }),
    solid || !value ? h("text", { x: 50, y: 66 }, value || "?") : pips,
  );
}
