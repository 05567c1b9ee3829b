// Small line drawings. They only decorate, so a screen reader passes over them.

import { h } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.2.8-2 1.5-2 3.1M12 19v.1",
  sheet: "M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h3",
  erase: "M9 5h12v14H9l-6.5-7zM12 9.5l5 5M17 9.5l-5 5",
  robot: "M5 9h14v11H5zM12 9V5M12 4v.1M9 13v1M15 13v1M10 17h4M2 13v3M22 13v3",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V17c4 3 8 3 12 0v-5.5M22 9v6",
  table: "M4 4h6v6H4zM17 3.5l4 6.5h-8zM7 13.5a3.5 3.5 0 1 0 .1 0M17 14v6M14 17h6",
  target: "M12 3a9 9 0 1 0 .1 0M12 7.5a4.5 4.5 0 1 0 .1 0M12 12v.1",
  friends: "M9 4a3.5 3.5 0 1 0 .1 0M2 20c0-8 14-8 14 0M16 4.5c4 1 4 5.5 0 6.5M19 15c2 1 3 3 3 5",
  pause: "M8.5 5v14M15.5 5v14",
  signal: "M2 9c6-5.5 14-5.5 20 0M6 13c3.5-3 8.5-3 12 0M12 18v.1",
  trophy: "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3c0 4 2 5.5 4.5 6M17 5h4c0 4-2 5.5-4.5 6M12 14v6M8 21h8",
  star: "M12 2.5l3 6.2 6.7.9-4.9 4.7 1.2 6.7-6-3.2-6 3.2 1.2-6.7-4.9-4.7 6.7-.9z",
  grid: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const props = { viewBox: "0 0 24 24", "aria-hidden": true };
  return h(`svg.icon.icon-${name}`, props, h("path", { d: PATHS[name] }));
}
