// What the projector and the files page share: events, the question about a code, and the notice
// that the page is cut off.

import { h, handlerOf } from "./dom.js";
import { logo } from "./logo.js";

/** @import {Connection, Status} from "./connection.js" */

/**
 * Passes events to the nearest element whose description has a function for them.
 * @param {Record<string, string>} handlers For each type of event, the name of that function.
 */
export function listenFor(handlers) {
  for (const [type, name] of Object.entries(handlers)) {
    addEventListener(type, (event) => {
      let element = event.target instanceof Element ? event.target : null;
      while (element && !handlerOf(element, name)) element = element.parentElement;
      if (type === "submit") event.preventDefault();
      handlerOf(element, name)?.(element, event);
    });
  }
}

/**
 * @param {object} form
 * @param {string} form.title
 * @param {string} form.question
 * @param {string} form.advice
 * @param {string} form.ended Why the question is being asked again, if it is.
 * @param {string} form.refusal
 * @param {string} form.ok
 * @param {import("./dom.js").Props} field
 * @param {(code: string) => unknown} enter
 */
export function codeForm({ title, question, advice, ended, refusal, ok }, field, enter) {
  /** @param {HTMLFormElement} form */
  const submit = (form) => {
    const [input] = form.getElementsByTagName("input");
    input.select();
    if (input.value) enter(input.value);
  };
  const props = { id: "code", autocomplete: "off", spellcheck: "false", "data-first": true };
  return h(
    "main.asking",
    {},
    logo(),
    h(
      "form.card.stack",
      { submit },
      h("h1", {}, title),
      ended && h("p.ended", { role: "status" }, ended),
      h("label", { for: "code" }, question),
      h("input", { ...props, ...field }),
      h("button.go.large", {}, ok),
      h("p.trouble", { role: "alert" }, refusal),
      h("p.quiet", {}, advice),
    ),
  );
}

/**
 * @param {Status} status
 * @param {{cut_off: string, elsewhere: string, resume: string}} words
 * @param {Connection} connection
 */
export function linkNotice(status, words, connection) {
  return h(
    "div.link-notice.row",
    { role: "status" },
    status !== "online" && words[status],
    status === "elsewhere" && h("button", { press: () => connection.resume() }, words.resume),
  );
}

/** When the element that had the focus has gone, it passes to the one marked `data-first`. */
export function restoreFocus() {
  const first = document.querySelector("[data-first]");
  if (document.activeElement === document.body && first instanceof HTMLElement) first.focus();
}
