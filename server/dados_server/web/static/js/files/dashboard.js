// The open page: her classes, where to drop files, and what she can fetch.

import { h } from "../dom.js";
import { send, state, tell } from "./state.js";
import { download, upload } from "./transfers.js";

/**
 * @import {Args} from "./state.js"
 * @typedef {Record<"kind" | "title" | "drop" | "choose" | "note", string>
 *   & {askName?: string}} Zone
 * @typedef {{label: string, args: Args, days?: Record<string, string>,
 *   listsLessons?: boolean, renames?: Record<string, string>}} Option
 * @typedef {{name: string, label: string, options: Option[]}} Field
 * @typedef {{label: string, note: string, what: string, uses: string[], args: Args}} Download
 * @typedef {{title: string, groups: {fields: Field[], downloads: Download[]}[]}} Card
 *
 * @typedef {object} Dashboard
 * @property {string} user
 * @property {string} classesLabel
 * @property {[number | null, string][]} classes
 * @property {number | null} classId
 * @property {Zone} list
 * @property {Zone} board
 * @property {Card[]} cards
 * @property {number} largestUpload
 * @property {string} tooBig
 * @property {string} reading
 * @property {string} making
 * @property {string} fetched
 */

/** @param {Dashboard} dashboard */
export function drawDashboard(dashboard) {
  const classes = dashboard.classes.map(([id, name]) => {
    const press = () => send("choose_class", { class_id: id });
    const isChosen = id === dashboard.classId;
    return h("button", { key: id, press, "aria-pressed": isChosen, "data-first": isChosen }, name);
  });
  const cards = dashboard.cards.map((each) => card(each, dashboard));
  return h(
    "main.dashboard",
    {},
    h("nav.row", { "aria-label": dashboard.classesLabel }, classes),
    h("div.zones", { key: dashboard.classId }, dropZone(dashboard.list), dropZone(dashboard.board)),
    h("div.cards", { key: dashboard.classId }, cards),
  );
}

/** @param {Zone} zone */
function dropZone({ kind, title, drop, choose, note, askName }) {
  /** @param {HTMLInputElement} input */
  const change = (input) => {
    void upload(kind, [...(input.files ?? [])]);
    input.value = ""; // Otherwise choosing the same file again, once mended, would do nothing.
  };
  const submit = () => upload(kind, state.unnamedList ? [state.unnamedList] : []);
  const name = h("input", { id: "class-name", autocomplete: "off", maxlength: 100 });
  return h(
    "section.card.stack",
    { key: kind, class: `for-${kind}`, "data-kind": kind },
    h("h2", {}, title),
    askName && h("form", { submit }, h("label.field", {}, askName, name)),
    h(
      "label.zone",
      {},
      h("span", {}, h("b", {}, drop), h("small.quiet", {}, note)),
      h("span.choose", {}, choose),
      h("input.unseen", { type: "file", change }),
    ),
  );
}

/**
 * @param {Card} card
 * @param {Dashboard} dashboard
 */
function card({ title, groups }, dashboard) {
  const drawn = groups.flatMap(({ fields, downloads }) => [
    fields.length > 0 && h("div.fields", {}, fields.flatMap((each) => field(each, dashboard))),
    ...downloads.map((each) => downloadButton(each, dashboard)),
  ]);
  return h("section.card.stack", { key: title }, h("h2", {}, title), drawn);
}

/**
 * A new game moves the others down, and the lessons take the place of the option that lists them.
 * @param {Field} field
 */
function chosenIn({ name, options }) {
  const { label, index = 0 } = state.chosen[name] ?? {};
  const same = [options[index], ...options].find((each) => each?.label === label);
  return same ?? options[index] ?? options[0];
}

/**
 * @param {Field} field
 * @param {Dashboard} dashboard
 */
function field(field, dashboard) {
  const chosen = chosenIn(field);
  /** @param {HTMLSelectElement} select */
  const change = async (select) => {
    const index = select.selectedIndex;
    state.chosen[field.name] = { index, label: field.options[index].label };
    state.redraw();
    if (!chosenIn(field).listsLessons) return;
    tell("busy", dashboard.making);
    await send("list_lessons", { class_id: dashboard.classId });
  };
  const options = field.options.map((option) =>
    h("option", { key: option.label, selected: option === chosen }, option.label),
  );
  const days = Object.entries(chosen.days ?? {}).map(([id, label]) =>
    h("label.field.day", { key: id }, label, h("input", { id, type: "date" })),
  );
  const select = h("select", { change }, options);
  return [h("label.field", { key: field.name }, field.label, select), ...days];
}

/**
 * @param {Download} offer
 * @param {Dashboard} dashboard
 */
function downloadButton({ label, note, what, uses, args }, dashboard) {
  const fields = dashboard.cards.flatMap((card) => card.groups.flatMap((group) => group.fields));
  const chosen = fields.filter((each) => uses.includes(each.name)).map(chosenIn);
  const press = () => download(what, Object.assign({}, args, ...chosen.map(argumentsOf)));
  const renamed = chosen.map((each) => each.renames?.[String(args.document)]).find(Boolean);
  const arrow = h("path", { d: "M12 4v11M7 10.5l5 5 5-5M5 20h14" });
  return h(
    "button.download",
    { key: label, press },
    h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, arrow),
    h("span", {}, renamed ?? label, h("small.quiet", {}, note)),
  );
}

/** @param {Option} option */
function argumentsOf({ args, days = {} }) {
  const typed = Object.keys(days).map((id) => {
    const input = /** @type {HTMLInputElement} */ (document.getElementById(id));
    return [id, input.value || null];
  });
  return { ...args, ...Object.fromEntries(typed) };
}
