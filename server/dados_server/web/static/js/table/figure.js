// One figure, drawn round the origin, in a cell of the board.

import { h } from "../dom.js";

/** @import {Shape} from "./types.js" */

export const CELL = { width: 100, height: 76 };

/** @type {Record<Shape, string>} */
const OUTLINES = {
  circle: "M-33 0a33 33 0 1 0 66 0a33 33 0 1 0-66 0z",
  rectangle: "M-40-26h80v52h-80z",
  oval: "M-45 0a45 29 0 1 0 90 0a45 29 0 1 0-90 0z",
  triangle: "M0-36L47 35H-47z",
  diamond: "M0-35L47 0 0 35-47 0z",
  hexagon: "M-22-31h44L42 0 22 31h-44L-42 0z",
};

/**
 * Colour is never the only sign of an owner: the figure also carries a letter.
 * @param {Shape} shape
 * @param {string | number} text
 * @param {{seat: number, letter: string}} [owner]
 */
export function figure(shape, text, owner) {
  const classes = [shape, owner && `owned seat-${owner.seat}`, `${text}`.length > 2 && "long"];
  return h(
    "g.figure",
    { key: owner?.seat, class: classes },
    h("path", { d: OUTLINES[shape] }),
    h("text", { y: shape === "triangle" ? 24 : 11 }, text),
    owner && h("g.letter", {}, h("circle", { r: 14 }), h("text", { y: 7 }, owner.letter)),
  );
}

/**
 * A figure as a picture of its own.
 * @param {Parameters<typeof figure>} args
 */
export function loneFigure(...args) {
  return h("svg.lone-figure", { viewBox: "-52 -41 104 82", "aria-hidden": true }, figure(...args));
}
