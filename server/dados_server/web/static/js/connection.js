// The page's link to the server: views come in, intents go out, and it reconnects by itself.
// web/conversation.py describes the messages.

/**
 * "online": views arrive. "cut_off": it is trying to get back. "elsewhere": another tab of this
 * browser has taken over, and this one waits for `resume()`.
 * @typedef {"online" | "cut_off" | "elsewhere"} Status
 */

/**
 * What became of an intent. If it was refused, `problem.text` says why, in the page's language.
 * With neither `ok` nor `problem` it was a double tap, or the page is cut off: say nothing.
 * @typedef {object} Answer
 * @property {boolean} ok
 * @property {unknown} [result]
 * @property {{code: string, text: string}} [problem]
 */

/**
 * @typedef {object} Connection
 * @property {(intent: string, args?: Record<string, unknown>) => Promise<Answer>} send
 *   It never rejects, and `onView` has had the intent's view by the time it resolves.
 * @property {(language: string) => void} setLanguage
 * @property {() => void} resume Takes the seat back from another tab.
 */

/**
 * @typedef {object} Message
 * @property {number} [view]
 * @property {Record<string, unknown>} [parts]
 * @property {string[]} [gone]
 * @property {string} [language]
 * @property {string} [version]
 * @property {boolean} [ping]
 * @property {number} [id]
 * @property {unknown} [result]
 * @property {Answer["problem"]} [problem]
 */

const ELSEWHERE = 4000;
const SILENT_MS = 11_000; // The server is never quiet for more than 8 s.
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

/**
 * @template View
 * @param {object} options
 * @param {string} [options.page] The kind of page.
 * @param {(view: View) => void} options.onView A part that has not changed is the same object.
 * @param {(status: Status) => void} options.onStatus
 * @returns {Connection}
 */
export function connect({ page = "pupil", onView, onStatus }) {
  const memory = tabMemory(page);
  const tab = Math.random().toString(36).slice(2);
  /** @type {Map<number, (answer: Answer) => void>} */
  const waiting = new Map();
  /** @type {WebSocket | null} */
  let socket = null;
  /** @type {Status | null} */
  let status = null;
  /** @type {Record<string, unknown>} */
  let view = {};
  let seen = 0;
  let lastId = 0;
  let version = "";
  let wasAskedFor = true; // A person opened this tab or chose it, so it may take over from another.
  let activeAt = 0;
  let retryMs = FIRST_RETRY_MS;
  let retry = 0;

  function open() {
    hangUp();
    const query = new URLSearchParams({ page, tab });
    const language = memory.get("language");
    const heardAt = Number(memory.get("heardAt"));
    if (language) query.set("language", language);
    if (heardAt) query.set("away", String(Math.round(Math.abs(Date.now() - heardAt) / 1000)));
    if (!wasAskedFor) query.set("retry", "");
    activeAt = Date.now();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws?${query}`);
    socket.onmessage = (event) => receive(JSON.parse(event.data));
    socket.onclose = (event) => (event.code === ELSEWHERE ? giveWay() : tryAgain());
  }

  /** An intent that had no answer is not sent again: the next view shows whether it was played. */
  function hangUp() {
    clearTimeout(retry);
    if (socket) {
      socket.onmessage = socket.onclose = null;
      socket.close();
    }
    socket = null;
    seen = 0;
    settle(Infinity, { ok: false });
  }

  function tryAgain() {
    hangUp();
    report("cut_off");
    // Chance keeps a whole class from coming back in the same instant.
    retry = setTimeout(open, retryMs * (0.5 + Math.random() / 2));
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  }

  function giveWay() {
    hangUp();
    report("elsewhere");
  }

  /** After a sleep or a change of network, a dead socket can look open for minutes. */
  function checkForSilence() {
    if (socket && Date.now() - activeAt > SILENT_MS) tryAgain();
  }

  function hurryBack() {
    checkForSilence();
    if (status === "cut_off" && !socket) open();
  }

  /** @param {Message} message */
  function receive(message) {
    // What waited in the socket while the tablet slept says nothing about the present.
    if (Date.now() - activeAt > SILENT_MS) return tryAgain();
    activeAt = Date.now();
    memory.set("heardAt", String(activeAt));
    if (message.version) {
      if (version && version !== message.version) return location.reload();
      version = message.version;
    }
    if (message.ping) socket?.send("{}");
    try {
      if (message.view) show(message.view, message);
    } finally {
      const { id, result, problem } = message;
      if (id) settle(id, { ok: "result" in message, result, problem });
    }
  }

  /**
   * @param {number} number
   * @param {Message} message
   */
  function show(number, { parts, gone = [], language }) {
    if (seen) retryMs = FIRST_RETRY_MS; // A socket that only ever gives one view is not well yet.
    view = { ...(seen ? view : {}), ...parts };
    for (const name of gone) delete view[name];
    seen = number;
    wasAskedFor = false;
    document.documentElement.lang = language === "pt" ? "pt-PT" : "en";
    onView(/** @type {View} */ (view));
    report("online");
  }

  /**
   * Answers come in order, so any earlier intent that is still waiting was dropped.
   * @param {number} id
   * @param {Answer} answer
   */
  function settle(id, answer) {
    for (const [each, resolve] of waiting) {
      if (each > id) break;
      waiting.delete(each);
      resolve(each === id ? answer : { ok: false });
    }
  }

  /** @param {Status} now */
  function report(now) {
    if (now !== status) onStatus((status = now));
  }

  setInterval(checkForSilence, 1000);
  addEventListener("offline", () => socket && tryAgain());
  addEventListener("online", hurryBack);
  addEventListener("pageshow", hurryBack);
  document.addEventListener("visibilitychange", hurryBack);
  open();

  return {
    send(intent, args = {}) {
      checkForSilence();
      if (!socket || !seen) return Promise.resolve({ ok: false });
      const id = ++lastId;
      socket.send(JSON.stringify({ id, intent, args, seen }));
      return new Promise((resolve) => waiting.set(id, resolve));
    },
    setLanguage(language) {
      memory.set("language", language);
      if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ language }));
      else if (socket) open();
    },
    resume() {
      wasAskedFor = true;
      open();
    },
  };
}

/**
 * What a tab remembers across a reload, and forgets when it is closed.
 * @param {string} page
 */
function tabMemory(page) {
  /** @type {Map<string, string>} */
  const values = new Map();
  return {
    /** @param {string} key */
    get(key) {
      try {
        return values.get(key) ?? sessionStorage.getItem(`${page}.${key}`);
      } catch {
        return null;
      }
    },
    /**
     * @param {string} key
     * @param {string} value
     */
    set(key, value) {
      values.set(key, value);
      try {
        sessionStorage.setItem(`${page}.${key}`, value);
      } catch {
        // Storage is turned off, so a reload will count as a new tab.
      }
    },
  };
}
