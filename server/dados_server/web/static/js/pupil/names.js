// The class list, from which a pupil picks their name. Two at one tablet pick both.

import { h } from "../dom.js";
import { topLayer } from "./focus.js";
import { bar, button, refusal, screen, sentence, textField } from "./frame.js";
import { send, state } from "./state.js";

/**
 * @import {Framed, Sentence} from "./state.js"
 *
 * @typedef {object} Names
 * @property {string} question
 * @property {{label: string, text: string}} search
 * @property {{id: number, number: number, name: string, remark: string}[]} names
 * @property {number | null} meant The name that the search leads to.
 * @property {{label: string, how: string} | null} two
 * @property {Sentence} footnote
 */

/** @param {Framed & Names} view */
export function names(view) {
  const { cursors } = state;
  cursors.two &&= Boolean(view.two);
  /** @param {number | null} id */
  const choose = (id, two = Boolean(cursors.two)) =>
    send("choose_name", { pupil_id: id, first_of_two: two });
  const twoOfUs = () => {
    const id = Number(document.activeElement?.getAttribute("data-pupil")) || view.meant;
    return id ? choose(id, true) : (cursors.two = !cursors.two);
  };
  const goBack = () => {
    const field = topLayer()?.querySelector("input");
    if (field) field.value = "";
    return send(view.back.intent);
  };
  const rows = view.names.map(({ id, number, name, remark }) =>
    h(
      "button.name-tag",
      {
        key: id,
        class: [remark && "in-use", id === view.meant && "primary"],
        "data-choice": true,
        "data-pupil": id,
        press: () => choose(id),
      },
      h("b", {}, number),
      h("span", {}, name, remark && h("small", {}, remark)),
    ),
  );
  return screen(
    "names",
    {},
    bar({ ...view, goBack }),
    h(
      "div.content",
      {},
      h(
        "div.row",
        {},
        h("h2", {}, cursors.two ? view.two?.how : view.question),
        textField(view.search.label, {
          key: view.two === null, // The second of two names starts with an empty field.
          value: view.search.text,
          placeholder: view.search.label,
          // Letters typed during a wait go together, and leave nothing for their own turns to send.
          edit: (/** @type {string} */ text) =>
            text !== view.search.text && send("search_names", { text }),
          submit: () => choose(view.meant),
        }),
        view.two &&
          button(
            { label: view.two.label, key: "+", intent: "", args: {} },
            { press: twoOfUs, "aria-pressed": Boolean(cursors.two) },
            "friends",
          ),
      ),
      h("div.name-tags.colourful", {}, rows),
      refusal(),
      sentence(view.footnote),
    ),
  );
}
