// The teacher's files page.

import { h, patch } from "../dom.js";
import { codeForm, linkNotice, listenFor, restoreFocus } from "../forms.js";
import { logo } from "../logo.js";
import { drawDashboard } from "./dashboard.js";
import { drawPreview, syncControls } from "./preview.js";
import { connection, send, state } from "./state.js";
import { enter, upload } from "./transfers.js";

const DRAG_GAP_MS = 400;

let dragEnding = 0;

state.redraw = () => {
  const { words, asking, dashboard, preview } = state.view;
  if (!words) return;
  const { text = "", tone = "" } = state.news ?? {};
  const ended = asking?.ended || (state.wasOpen ? words.lost : "");
  const form = asking && { ...words, ...asking, ended, refusal: text };
  const field = { maxlength: 20, autocapitalize: "none" };
  const content = form ? codeForm(form, field, enter) : preview ? drawPreview(preview) : null;
  patch(document.body, [
    header(),
    content ?? (dashboard ? drawDashboard(dashboard) : ""),
    h("p.news", { role: "status", class: tone }, dashboard && text),
    linkNotice(state.status, words, connection),
  ]);
  document.title = `Dados: ${words.title}`;
  syncControls();
  restoreFocus();
};

function header() {
  const { words, otherLanguage, dashboard } = state.view;
  return h(
    "header.row",
    {},
    dashboard && [logo(), h("h1", {}, words.title), h("p", {}, dashboard.user)],
    h("button", { press: () => connection.setLanguage(otherLanguage) }, words.otherLanguage),
    dashboard && h("button", { key: "leave", press: () => send("leave") }, words.leave),
  );
}

/**
 * A file that is dropped anywhere is taken, or the browser would leave the page to show it.
 * @param {DragEvent} event
 */
function drop(event) {
  event.preventDefault();
  const files = [...(event.dataTransfer?.files ?? [])];
  const zone = event.target instanceof Element && event.target.closest("[data-kind]");
  const isBoard = files[0]?.name.toLowerCase().endsWith(".toml");
  void upload(isBoard ? "board" : (zone && zone.getAttribute("data-kind")) || "list", files);
}

/** @param {DragEvent} event */
function dragOver(event) {
  event.preventDefault();
  document.body.classList.add("dragging");
  clearTimeout(dragEnding);
  dragEnding = setTimeout(() => document.body.classList.remove("dragging"), DRAG_GAP_MS);
}

listenFor({ click: "press", submit: "submit", change: "change" });
addEventListener("dragover", dragOver);
addEventListener("drop", drop);
addEventListener("focus", () => state.view.dashboard && connection.send("refresh"));
