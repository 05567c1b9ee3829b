// Small questions over a screen, and the word that the page is cut off.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { topLayer } from "./focus.js";
import { button, dialog, refusal, textField } from "./frame.js";
import { connection, press, send, state } from "./state.js";
import { typeCharacter } from "./typing.js";

/** @import {Button} from "./state.js" */

/**
 * @param {{text: string, answers: Button[], suggestsFirst: boolean, back: Button,
 *   robots: boolean, yieldsToTyping?: boolean}} view
 */
export function question(view) {
  /** A child who types on meant no such question. @param {string} key */
  const keys = async (key) => {
    if (!view.yieldsToTyping || key.length > 1) return false;
    await press(view.back);
    typeCharacter(key);
    return true;
  };
  const answers = view.answers.map((answer, index) => {
    const props = { "data-choice": true, "data-first": view.suggestsFirst && index === 0 };
    const stars = Array.from({ length: index + 1 }, () => icon("star"));
    return view.robots
      ? button(answer, props, "robot", h("span", {}, stars))
      : button(answer, props);
  });
  const list = h("div.answers", { class: view.robots && "robots colourful" }, answers);
  return dialog(view.text, { keys }, list, refusal(), closer(view.back));
}

/** @param {{question: string, back: Button}} view */
export function guest(view) {
  const submit = () => send("add_guest", { name: topLayer()?.querySelector("input")?.value ?? "" });
  return dialog(
    view.question,
    { class: "high" },
    textField(view.question, { submit, autocapitalize: "words", "data-first": true }),
    refusal(),
    h("button.go", { press: submit }, state.view.words.ok),
    closer(view.back),
  );
}

/** @param {Button} back */
function closer(back) {
  return button(back, { class: "closer" }, "close");
}

export function cutOff() {
  const { words } = state.view;
  if (state.status === "elsewhere") {
    const props = { press: () => connection.resume(), "data-first": true };
    return dialog(words.elsewhere, { key: "elsewhere" }, h("button.go", props, words.resume));
  }
  const signal = h("div.emblem.searching", {}, icon("signal"));
  return dialog(words.cut_off, { key: "cut-off" }, signal, h("p", {}, words.cut_off_advice));
}
