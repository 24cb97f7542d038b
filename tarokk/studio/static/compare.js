// The simulation: its size, its progress and its report.

import { h } from "./dom.js";
import { address, ask, ofDraft, turns } from "./server.js";
import { attempt, redraw, say, state } from "./state.js";
import { labelled, mendFirst } from "./trying.js";
import { button, select } from "./widgets.js";

const SIZES = [200, 1000, 5000, 20000, 100000];
const BETWEEN_LOOKS = 300;

let deals = 1000;
let watched = { id: null, run: {} };
let timer;
const takeTurn = turns();

const grouped = (n) => n.toLocaleString(document.documentElement.lang);

const look = attempt(async (body, options) => {
  clearTimeout(timer);
  const mine = watched;
  if (mine.id !== state.draft?.id) return;
  const isLatest = takeTurn();
  try {
    const run = await ask(ofDraft("simulation"), body, options);
    if (!isLatest()) return;
    mine.run = run;
  } catch (failure) {
    if (isLatest()) mine.run = {};
    throw failure;
  }
  if (mine.run.running) timer = setTimeout(look, BETWEEN_LOOKS);
  if (state.tab === "compare") redraw();
});

function progress({ done, deals: total }) {
  const label = say("compare.progress", { done: grouped(done), total: grouped(total) });
  return h(
    "div.progress",
    null,
    h("label", null, label, h("progress", { max: total, value: done })),
    button(say("compare.cancel"), () => look(null, { method: "DELETE" })),
  );
}

export function comparePane() {
  const { id, is_draft, valid, revision } = state.draft;
  const parent = is_draft && state.draft.parent;
  if (watched.id !== id) {
    watched = { id, run: {} };
    look();
  }
  const { run } = watched;
  if (!valid && !run.deals) return mendFirst();
  const sizes = SIZES.map((n) => ({ word: String(n), label: grouped(n) }));
  const hasReport = run.deals && !run.running;
  const report = address(ofDraft("simulation/report"));
  return h(
    "div.compare",
    null,
    hasReport && (run.revision !== revision || run.players !== state.players) && h("p.problem.warning", null, say("compare.outdated")),
    hasReport && h("iframe", { key: report, src: report, title: say("compare.report") }),
    h(
      "div.card",
      null,
      !hasReport && h("h2", null, parent ? say("compare.title", { parent }) : say("compare.title_alone")),
      !hasReport && h("p.hint", null, say(parent ? "compare.lead" : "compare.lead_alone")),
      run.running
        ? progress(run)
        : h(
            "div.progress",
            null,
            labelled(say("compare.deals"), select(sizes, String(deals), (word) => (deals = Number(word)))),
            button(say("compare.start"), () => look({ deals }), { class: "primary", disabled: !valid }),
            hasReport && h("a.button", { href: report, download: say("compare.file") }, say("compare.download")),
          ),
    ),
  );
}
