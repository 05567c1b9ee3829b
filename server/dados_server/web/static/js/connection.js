// The page's link to the server: views come in, intents go out, and it reconnects by itself.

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
 * @template View
 * @param {object} options
 * @param {string} [options.page] The kind of page.
 * @param {(view: View) => void} options.onView A part that has not changed is the same object.
 * @param {(status: Status) => void} options.onStatus
 * @returns {Connection}
 */
export function connect({ page = "pupil", onView, onStatus }) {
  /** @type {WebSocket} */
  let socket;
  /** @type {Record<string, unknown>} */
  let view = {};
  /** @type {Map<number, (answer: Answer) => void>} */
  const waiting = new Map();
  let seen = 0;
  let lastId = 0;
  let language = "";

  function open() {
    const query = new URLSearchParams(language ? { page, language } : { page });
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws?${query}`);
    socket.onmessage = (event) => receive(JSON.parse(event.data));
    socket.onclose = () => {
      seen = 0;
      for (const resolve of waiting.values()) resolve({ ok: false });
      waiting.clear();
      onStatus("cut_off");
      setTimeout(open, 1000);
    };
  }

  /** @param {any} message */
  function receive(message) {
    if (message.view) {
      const first = !seen;
      view = { ...(first ? {} : view), ...message.parts };
      for (const name of message.gone) delete view[name];
      seen = message.view;
      document.documentElement.lang = message.language === "pt" ? "pt-PT" : "en";
      onView(/** @type {View} */ (view));
      if (first) onStatus("online");
    }
    const { result, problem } = message;
    waiting.get(message.id)?.({ ok: "result" in message, result, problem });
    waiting.delete(message.id);
  }

  open();
  return {
    send(intent, args = {}) {
      if (!seen) return Promise.resolve({ ok: false });
      const id = ++lastId;
      socket.send(JSON.stringify({ id, intent, args, seen }));
      return new Promise((resolve) => waiting.set(id, resolve));
    },
    setLanguage(chosen) {
      language = chosen;
      if (seen) socket.send(JSON.stringify({ language }));
    },
    resume: open,
  };
}
