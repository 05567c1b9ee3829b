// The coach's question in large digits, with its options or with a drawing of the fact.

import { h } from "../dom.js";

/**
 * @typedef {{rows: number, inEach?: number, dots?: number}} Dots
 * @typedef {{starts: number[], jumps: number[]}} NumberLine
 * @typedef {{calculation: string, result?: string, options?: string[],
 *   drawing?: Dots | NumberLine | null, caption: string}} Blackboard
 */

/** Dots stand in fives, as on an abacus, so that they can be counted at a glance. */
const GROUP = 5;

export const OPTION_LETTERS = ["A", "B"];

/**
 * @param {Blackboard} written
 * @param {string} [typed] A keyboard chooses an option by its letter.
 * @param {(option: number) => unknown} [choose]
 */
export function drawBlackboard(written, typed = "", choose = undefined) {
  const { calculation, result, options = [], drawing, caption } = written;
  const buttons = options.map((text, option) => {
    const letter = OPTION_LETTERS[option];
    const props = { "aria-pressed": typed.toUpperCase() === letter, press: () => choose?.(option) };
    return h("button", props, h("span.badge", {}, letter), text);
  });
  return h(
    "div.blackboard",
    {},
    h("h2", { key: calculation }, calculation, h("b", { key: result }, result)),
    drawing && ("jumps" in drawing ? numberLine(drawing) : dotRows(drawing)),
    caption && h("p", {}, caption),
    options.length > 0 && h("div.row", {}, buttons),
  );
}

/** @param {Dots} dots */
function dotRows({ rows, dots = 0, inEach = dots / rows }) {
  /** @param {number} index */
  const place = (index) => 10 * (index + 0.5) + 4 * Math.floor(index / GROUP);
  const circles = Array.from({ length: rows * inEach }, (_, index) => {
    const row = Math.floor(index / inEach);
    const props = { cx: place(index % inEach), cy: place(row), r: 4 };
    return h("circle", { ...props, class: `chalk-${Math.floor(row / GROUP) % 2}` });
  });
  const [width, height] = [place(inEach - 1) + 5, place(rows - 1) + 5];
  const props = { viewBox: `0 0 ${width} ${height}`, vars: { rows }, "aria-hidden": true };
  return h("svg.dot-rows", props, circles);
}

/**
 * There is a tick for each number, and a label only where a jump starts.
 * @param {NumberLine} line
 */
function numberLine({ starts, jumps }) {
  const end = starts[starts.length - 1] + jumps[jumps.length - 1];
  const low = Math.max(0, Math.min(starts[0], end) - 1);
  const count = Math.max(starts[0], end) + 1 - low;
  /** @param {number} number */
  const x = (number) => 30 + (540 * (number - low)) / count;
  const ticks = Array.from({ length: count + 1 }, (_, index) => `M${x(low + index)} 92v16`);
  const arcs = jumps.map((jump, index) => {
    const [from, to] = [x(starts[index]), x(starts[index] + jump)];
    return h(
      "g",
      { class: `chalk-${index}` },
      h("path", { d: `M${from} 88C${from} 25 ${to} 25 ${to} 88m-8-12l8 12 8-12` }),
      h("text", { x: (from + to) / 2, y: 28 }, jump > 0 ? `+${jump}` : `−${-jump}`),
    );
  });
  return h(
    "svg.number-line",
    { viewBox: "0 0 600 150", "aria-hidden": true },
    h("path", { d: `M15 100h570${ticks.join("")}` }),
    arcs,
    starts.map((start) => h("text", { x: x(start), y: 140 }, start)),
    h("text.chalk-0", { x: x(end), y: 140 }, "?"),
  );
}
