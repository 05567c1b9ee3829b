// What the screens are made of: layers, the bar along the top, buttons and sentences.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { connection, press, state } from "./state.js";

/**
 * @import {Child, Props} from "../dom.js"
 * @import {IconName} from "../icons.js"
 * @import {Button, Framed, Sentence} from "./state.js"
 */

/**
 * A layer that fills the window.
 * @param {string} name Its class.
 * @param {Props} props
 * @param {...(Child | Child[])} children
 */
export function screen(name, props, ...children) {
  return h(`section.layer.screen.${name}`, { tabindex: -1, ...props }, ...children);
}

/**
 * A card over the screen.
 * @param {string} heading
 * @param {Props} props
 * @param {...(Child | Child[])} children
 */
export function dialog(heading, props, ...children) {
  return h(
    "div.layer.dialog",
    { role: "dialog", "aria-modal": true, "aria-label": heading, tabindex: -1, ...props },
    h("div.card", {}, h("h2", {}, heading), ...children),
  );
}

/**
 * @param {Partial<Framed> & {goBack?: () => unknown}} framed
 * @param {...Child} middle
 */
export function bar({ title, subtitle, back, goBack, tools = [] }, ...middle) {
  const { help, otherLanguage } = state.view.words;
  const language = { label: otherLanguage.name, key: "F2", intent: "", args: {} };
  const switchLanguage = () => connection.setLanguage(otherLanguage.code);
  return h(
    "header.top",
    {},
    back && button(back, { class: "tool", press: goBack ?? (() => press(back)) }, "back"),
    title && h("h1", {}, title, subtitle && " ", subtitle && h("small", {}, subtitle)),
    ...middle,
    h(
      "div.tools",
      {},
      tools.map((tool) => button(tool, { class: "tool" }, "sheet")),
      !state.view.panel && button(help, { class: "tool" }, "help"),
      button(
        language,
        { class: "tool language", lang: otherLanguage.code, press: switchLanguage },
        h("b", { "aria-hidden": true }, otherLanguage.code.toUpperCase()),
      ),
    ),
  );
}

/**
 * @param {Button} described
 * @param {Props} [props]
 * @param {IconName | import("../dom.js").Description} [picture]
 * @param {...Child} more
 */
export function button(described, props = {}, picture = undefined, ...more) {
  const { label, key, intent, hidden } = described;
  const shortcut = key === " " ? "Space" : key;
  return h(
    "button",
    {
      key: intent,
      hidden,
      "data-key": key || null,
      "aria-keyshortcuts": shortcut || null,
      press: () => press(described),
      ...props,
    },
    typeof picture === "string" ? icon(picture) : picture,
    h("span.label", {}, label),
    ...more,
    key && h("kbd", { "aria-hidden": true }, keyName(key)),
  );
}

/** @param {string} key */
function keyName(key) {
  if (key === " ") return state.view.words.space;
  if (key === "F1") return "?"; // Both open the help, and a Chromebook has no F1.
  return key === "Escape" ? "Esc" : key.length === 1 ? key.toUpperCase() : key;
}

/** @param {Sentence} said */
export function sentence({ text, tone }) {
  return h("p", { class: tone }, text);
}

/**
 * The place for a refusal. It is always there, so that a screen reader notices its text.
 * @param {string} [otherwise]
 */
export function refusal(otherwise = "") {
  return h("p.refusal", { role: "alert" }, state.remark?.text ?? otherwise);
}

/**
 * A tablet is shared, so the browser must not offer what the last child typed.
 * @param {string} label
 * @param {Props} props
 */
export function textField(label, props) {
  const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false", maxlength: 60 };
  return h("input", { "aria-label": label, ...plain, ...props });
}
