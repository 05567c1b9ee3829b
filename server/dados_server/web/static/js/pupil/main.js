// The pupil's page: which layers the view calls for.

import { patch } from "../dom.js";
import { cutOff, guest, question } from "./dialogs.js";
import { end, review, sheet } from "./end.js";
import { keepingFocus, topLayer } from "./focus.js";
import { help } from "./help.js";
import { holdTapsIfUnasked, listen } from "./input.js";
import { lobby, waiting } from "./lobby.js";
import { names } from "./names.js";
import { invitation, quickQuestion, summary } from "./practice.js";
import { progress } from "./progress.js";
import { rules } from "./rules.js";
import { start, state } from "./state.js";
import { announcement, table } from "./turn.js";
import { comeBack, paused, welcome } from "./welcome.js";

/** @type {Record<string, (view: any) => import("../dom.js").Description>} */
const KINDS = {
  comeBack,
  end,
  guest,
  help,
  invitation,
  lobby,
  names,
  paused,
  progress,
  question,
  quickQuestion,
  review,
  rules,
  sheet,
  summary,
  table,
  waiting,
  welcome,
};

/** @type {Record<string, (view: any) => string>} */
const ANNOUNCEMENTS = {
  end: (view) => `${view.headline.text} ${view.result}`,
  paused: (view) => view.heading,
  quickQuestion: ({ blackboard }) => blackboard.calculation + blackboard.result,
  summary: (view) => view.headline,
  table: announcement,
};

const [container, announcer] = document.querySelectorAll("#layers, #announcer");

function redraw() {
  const { screen, screenKey, panel, seatQuestion } = state.view;
  if (!screen) return;
  const layers = Object.entries({ screen, panel, seatQuestion }).flatMap(([name, view]) => {
    const layer = view && KINDS[view.kind](view);
    if (layer) layer.props.key += ` ${name} ${screenKey}`;
    return layer ?? [];
  });
  if (state.status !== "online") layers.push(cutOff());
  for (const covered of layers.slice(0, -1)) covered.props.inert = true;
  const before = topLayer();
  keepingFocus(() => patch(container, layers));
  if (before?.matches(":not(.loading)") && topLayer() !== before) holdTapsIfUnasked();
  patch(announcer, [ANNOUNCEMENTS[screen.kind]?.(screen) ?? ""]);
}

start(redraw);
listen(redraw);
