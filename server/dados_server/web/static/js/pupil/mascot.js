import { h } from "../dom.js";

/** @type {Record<string, string>} */
const MOUTHS = {
  good: "M30 58q20 30 40 0z",
  tip: "M50 60a7 8 0 1 0 .1 0z",
  trouble: "M36 69q14-4 28-1",
};

/**
 * A die with a face, which stands beside whatever the game has to say.
 * @param {string} tone
 */
export function mascot(tone) {
  return h(
    "svg.mascot",
    { key: tone, viewBox: "0 0 100 100", class: `feels-${tone}`, "aria-hidden": true },
    h("rect", { x: 6, y: 6, width: 88, height: 88, rx: 24 }),
    [20, 80].map((cx) => h("circle.cheek", { cx, cy: 58, r: 7 })),
    [34, 66].map((cx) => h("circle", { cx, cy: 40, r: 7.5 })),
    h("path", { d: MOUTHS[tone] ?? "M34 62q16 14 32 0" }),
  );
}
