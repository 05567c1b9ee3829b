// A class list as it was read, to be corrected and then saved.

import { h } from "../dom.js";
import { send, state, tell } from "./state.js";

/**
 * @typedef {{label: string, intent: string,
 *   options: {label: string, chosen: boolean, args: import("./state.js").Args}[]}} Choice
 * @typedef {Record<"look" | "number" | "name" | "remark" | "question", string>
 *   & {index: number, line: number, taken: boolean}} Row
 *
 * @typedef {object} Preview
 * @property {string} title
 * @property {string} name
 * @property {string} nameLabel
 * @property {{text: string, tone: string}[]} summary
 * @property {string[]} warnings
 * @property {boolean} canSave
 * @property {boolean} needsConfirming
 * @property {string} save
 * @property {string} discard
 * @property {string} rename
 * @property {Choice[]} choices
 * @property {string[]} headings
 * @property {Row[]} rows
 */

/** @param {Preview} preview */
export function drawPreview(preview) {
  const { title, summary, warnings, headings } = preview;
  const said = summary.filter(({ text }) => !warnings.includes(text));
  const titles = [...headings.map((each) => h("th", { scope: "col" }, each)), h("td")];
  const sentences = said.map(({ text, tone }) => h("p", { class: tone }, text));
  const discard = h("button", { press: () => send("discard") }, preview.discard);
  return h(
    "main.preview",
    {},
    h(
      "section.card.stack",
      {},
      h("h2", { tabindex: -1, "data-first": true }, title),
      h("div.stack", { role: "status" }, sentences),
      nameField(preview),
      preview.choices.map(choice),
      warnings.map((text) => h("p.warning", {}, text)),
      h("div.row", {}, saveButton(preview), discard),
    ),
    h(
      "div.card",
      {},
      h("table", {}, h("thead", {}, h("tr", {}, titles)), h("tbody", {}, preview.rows.map(row))),
    ),
  );
}

/** Puts each control back in step with the view, since the server may have refused a change. */
export function syncControls() {
  for (const box of document.querySelectorAll("input")) {
    if (box.type === "checkbox") box.checked = box.defaultChecked;
  }
  for (const option of document.querySelectorAll("option")) {
    if (option.defaultSelected) option.selected = true;
  }
}

/** @param {Preview} preview */
function nameField({ name, nameLabel }) {
  /** @param {HTMLInputElement} input */
  const change = async (input) => {
    await send("choose_name", { name: input.value });
    input.value = state.view.preview?.name ?? "";
  };
  const props = { id: "class-name", value: name, autocomplete: "off", maxlength: 100, change };
  return h("label.field", {}, nameLabel, h("input", props));
}

/** @param {Preview} preview */
function saveButton({ save, canSave, needsConfirming, name }) {
  const press = async () => {
    // Leaving the name's field for this button has renamed the class, and she has yet to see that.
    const field = /** @type {HTMLInputElement} */ (document.querySelector("#class-name"));
    if (field.value !== name) return;
    const { ok, result } = await send("save", { confirmed: needsConfirming });
    if (ok) tell("good", String(result));
  };
  // With a key of its own, it is a new button if the class changes in the middle of a click.
  const props = { key: name + save, press, class: needsConfirming ? "primary" : "go" };
  return canSave && h("button", props, save);
}

/** @param {Choice} choice */
function choice({ label, intent, options }) {
  /** @param {HTMLSelectElement} select */
  const change = (select) => send(intent, options[Number(select.value)].args);
  const isUndecided = !options.some((option) => option.chosen);
  const drawn = options.map((option, value) =>
    h("option", { key: value, value, selected: option.chosen }, option.label),
  );
  const blank = isUndecided && h("option", { selected: true, disabled: true }, "...");
  return h("label.field", { key: label }, label, h("select", { change }, blank, drawn));
}

/** @param {Row} row */
function row({ index, taken, look, number, name, remark, line, question }) {
  /** @param {HTMLInputElement} box */
  const change = (box) => send("set_row", { index, taken: box.checked });
  const id = `row-${index}`;
  const isRenaming = index === state.renaming;
  return h(
    "tr",
    { key: index, class: [`look-${look}`, !taken && "left-out"] },
    h("td", {}, h("input", { id, type: "checkbox", checked: taken, change })),
    h("td", {}, number),
    h(
      "th",
      { scope: "row" },
      h("label", { for: id, class: isRenaming && "unseen" }, name || line),
      isRenaming && renameField(index, name, question),
    ),
    h("td", {}, remark),
    h("td", {}, line),
    h("td", {}, h("button", { press: () => toggleRenaming(index) }, state.view.preview?.rename)),
  );
}

/** @param {number} index */
function toggleRenaming(index) {
  state.renaming = state.renaming === index ? null : index;
  state.redraw();
  /** @type {HTMLInputElement | null} */ (document.querySelector("#new-name"))?.select();
}

/**
 * Enter, or leaving the field, sends the name.
 * @param {number} index
 * @param {string} name
 * @param {string} question
 */
function renameField(index, name, question) {
  /** @param {HTMLInputElement} input */
  const change = async (input) => {
    const { ok } = await send("rename_row", { index, name: input.value });
    if (!ok || state.renaming !== index) return;
    if (input === document.activeElement) document.getElementById(`row-${index}`)?.focus();
    state.renaming = null;
    state.redraw();
  };
  const props = { id: "new-name", value: name, autocomplete: "off", maxlength: 100, change };
  return h("input", { ...props, "aria-label": question });
}
