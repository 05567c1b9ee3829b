// The projector's page. The teacher steers it from her own screen.

import { connect } from "../connection.js";
import { h, patch } from "../dom.js";
import { codeForm, linkNotice, listenFor, restoreFocus } from "../forms.js";
import { fitText } from "./fit.js";
import { dice, join, mistake, table } from "./slides.js";
import { pairings, podium, standings } from "./tournament.js";

/**
 * @typedef {object} View What `ProjectorPage.render` gives.
 * @property {Record<"title" | "ok" | "leave" | "fullScreen" | "otherLanguage" | "cut_off"
 *   | "elsewhere" | "resume", string>} words
 * @property {string} otherLanguage
 * @property {{question: string, advice: string, ended: string, digits: number}} [asking]
 * @property {{code: string, label: string}} [lesson]
 * @property {{kind: string, title: string, id?: number}} [slide]
 * @property {import("../table/types.js").Board} [board]
 */

/** @type {Record<string, (slide: any, board: any) => import("../dom.js").Child[]>} */
const SLIDES = { dice, join, mistake, pairings, podium, standings, table };
const TOOLS_MS = 3000;

/** @type {View | null} */
let view = null;
/** @type {import("../connection.js").Status} */
let status = "online";
let refusal = "";
let hidingTools = 0;

const connection = connect({
  page: "projector",
  /** @param {View} latest */
  onView(latest) {
    view = latest;
    if (view.lesson) remember(view.lesson.code);
    else if (view.asking?.ended) remember("");
    redraw();
  },
  onStatus(latest) {
    status = latest;
    if (status === "online" && !view?.lesson && remembered()) void follow(remembered());
    redraw();
  },
});

/**
 * The tab keeps the code in its history, and so finds its lesson after a reload or a restart.
 * @param {string} code
 */
function remember(code) {
  if (code !== remembered()) history.replaceState(code, "");
}

function remembered() {
  return String(history.state ?? "");
}

/** @param {string} code */
async function follow(code) {
  const { problem } = await connection.send("follow_lesson", { code });
  refusal = problem?.text ?? "";
  if (problem) remember("");
  redraw();
}

async function leave() {
  if ((await connection.send("leave_lesson")).ok) remember("");
}

function redraw() {
  if (!view) return;
  const { words, asking } = view;
  const field = { inputmode: "numeric", maxlength: asking?.digits };
  patch(document.body, [
    asking ? codeForm({ ...words, ...asking, refusal }, field, follow) : wall(view),
    tools(view),
    linkNotice(status, words, connection),
  ]);
  document.title = `Dados: ${words.title}`;
  fitText();
  restoreFocus();
}

/** @param {View} view */
function wall({ slide = { kind: "", title: "" }, lesson, board }) {
  return h(
    "main.wall",
    { key: `${slide.kind} ${slide.id}`, class: `${slide.kind}-slide` },
    h(
      "header.fit",
      {},
      h("h1", {}, slide.title),
      slide.kind !== "join" && h("p.lesson-code", {}, lesson?.label),
    ),
    SLIDES[slide.kind](slide, board),
  );
}

/** @param {View} view */
function tools({ words, otherLanguage, lesson }) {
  const page = document.documentElement;
  const fill = () =>
    document.fullscreenElement ? document.exitFullscreen() : page.requestFullscreen();
  return h(
    "nav.tools.row",
    {},
    document.fullscreenEnabled && h("button", { press: fill }, words.fullScreen),
    h("button", { press: () => connection.setLanguage(otherLanguage) }, words.otherLanguage),
    lesson && h("button", { press: leave }, words.leave),
  );
}

function showTools() {
  document.body.classList.add("pointing");
  clearTimeout(hidingTools);
  hidingTools = setTimeout(() => document.body.classList.remove("pointing"), TOOLS_MS);
}

listenFor({ click: "press", submit: "submit" });
addEventListener("resize", fitText);
addEventListener("pointermove", showTools);
addEventListener("pointerdown", showTools);
