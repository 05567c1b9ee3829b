// The requests that go outside the socket: the code, uploads and downloads.

import { state, tell } from "./state.js";

const KEEP_DOWNLOAD_MS = 60_000;

/** @type {Set<string>} A second click on a download that is being made does nothing. */
const underWay = new Set();

/**
 * If the request fails, the page says why.
 * @param {string} path
 * @param {BodyInit} body
 * @param {Record<string, string>} [query]
 * @returns {Promise<{content?: Blob, name?: string, refusal?: string}>}
 */
async function post(path, body, query = {}) {
  const { language, words } = state.view;
  const url = `${location.pathname}/${path}?${new URLSearchParams({ ...query, language })}`;
  try {
    const response = await fetch(url, { method: "POST", body });
    if (response.ok) {
      const name = response.headers.get("Content-Disposition")?.split('"')[1];
      return { content: await response.blob(), name };
    }
    const { problem } = await response.json();
    tell("trouble", problem.text);
    return { refusal: problem.code };
  } catch {
    tell("trouble", words.failed);
    return {};
  }
}

/**
 * The answer sets a new cookie, which only a new socket can present.
 * @param {string} code
 */
export async function enter(code) {
  if (underWay.has(code)) return;
  underWay.add(code);
  if ((await post("code", JSON.stringify({ code }))).content) location.reload();
  else underWay.delete(code);
}

/**
 * @param {string} kind
 * @param {File[]} files
 */
export async function upload(kind, files) {
  const { dashboard, words } = state.view;
  const [file] = files;
  if (!dashboard || !file) return;
  if (files.length > 1) return tell("trouble", words.one_file);
  if (file.size > dashboard.largestUpload) return tell("trouble", dashboard.tooBig);
  const field = /** @type {HTMLInputElement | null} */ (document.querySelector("#class-name"));
  const name = field?.value ?? "";
  // In the preview, a mended file goes to the class that is named there.
  const classId = field ? "" : String(dashboard.classId ?? "");
  tell("busy", dashboard.reading);
  const { content, refusal } = await post(kind, file, { file: file.name, name, class_id: classId });
  const needsName = refusal === "files_name_the_class" || refusal === "class_bad_name";
  state.unnamedList = needsName ? file : null;
  if (needsName) field?.focus();
  if (content) tell("good", JSON.parse(await content.text()).news);
}

/**
 * @param {string} what
 * @param {import("./state.js").Args} args
 */
export async function download(what, args) {
  const { dashboard } = state.view;
  const request = JSON.stringify(args);
  if (!dashboard || underWay.has(what + request)) return;
  underWay.add(what + request);
  tell("busy", dashboard.making);
  const { content, name = "" } = await post(`download/${what}`, request);
  underWay.delete(what + request);
  if (!content) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_DOWNLOAD_MS);
  tell("good", `${dashboard.fetched} ${name}`);
}
