// The Score tab: starts an evening, goes back to one, or scores a single deal.

import { h } from "../dom.js";
import { askToSave } from "../keeping.js";
import { tellOtherTabs } from "../opening.js";
import { ask, ofDraft } from "../server.js";
import { attempt, redraw, say, state } from "../state.js";
import { edition, mendFirst } from "../trying.js";
import { button } from "../widgets.js";
import { eveningLink, eveningList } from "./list.js";
import { nameBoxes, namesIn } from "./names.js";
import { Pad } from "./pad.js";

let shown = { visit: null };

const lookInFolder = attempt(async () => redraw({ folder: await ask("folder") }));
const newPad = () => new Pad({ answers: {} }, (entry) => ask(ofDraft("score"), entry));

async function start(event) {
  event.preventDefault();
  if (shown.isStarting) return;
  const [mine, names] = [shown, namesIn(event.target)];
  mine.isStarting = true;
  try {
    const { file } = await ask(ofDraft("evenings"), { names });
    localStorage.setItem("names", JSON.stringify(names));
    tellOtherTabs();
    location.hash = eveningLink(file);
  } catch (refusal) {
    if (!refusal.isWorded) throw refusal;
    mine.refusal = refusal.code !== "offline" && refusal.message;
  }
  mine.isStarting = false;
  redraw();
}

function evening() {
  const { is_draft, unsaved, id, path } = state.draft;
  const earlier = state.folder?.evenings.filter(({ game }) => game === (is_draft ? path : id)) ?? [];
  const names = Array.from({ length: state.players }, (_, seat) => shown.names[seat] ?? "");
  const form = h(
    "form",
    { onsubmit: start, oninput: (event) => (shown.names = namesIn(event.currentTarget)) },
    nameBoxes(names),
    shown.refusal && h("p.problem.error", { role: "alert" }, shown.refusal),
    h("button.primary", null, say("evening.start")),
  );
  return h(
    "div.card",
    null,
    earlier.length > 0 && [h("h2", { key: "earlier" }, say("start.evenings")), eveningList(earlier)],
    h("h2", null, say("evening.new")),
    is_draft && unsaved ? [h("p", null, say("evening.save_first")), button(say("evening.save_rules"), askToSave)] : form,
  );
}

function singleDeal() {
  const begin = () => {
    shown.pad = newPad();
    redraw();
  };
  const clear = button(say("score.clear"), begin);
  return h("div.card", null, h("h2", null, say("score.title")), shown.pad ? shown.pad.view(clear) : [h("p.hint", null, say("score.single")), button(say("score.begin"), begin)]);
}

addEventListener("backonline", () => state.draft && shown.pad?.failure && shown.pad.update());

export function scorePane() {
  if (!state.draft.valid) return mendFirst();
  if (shown.visit !== state.visit) {
    shown = { visit: state.visit, edition: edition(), names: JSON.parse(localStorage.getItem("names")) ?? [] };
    lookInFolder();
  }
  if (shown.edition !== edition()) shown.pad?.update();
  shown.edition = edition();
  return h("div.score", null, evening(), singleDeal());
}
