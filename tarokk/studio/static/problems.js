// What is wrong with the rules: at once from loading them, and a moment later from trial deals.

import { h } from "./dom.js";
import { isPending, whenChanged } from "./edits.js";
import { reveal } from "./form/reveal.js";
import { ask, ofDraft } from "./server.js";
import { redraw, say, state } from "./state.js";
import { goToLine } from "./text.js";
import { button } from "./widgets.js";

// Long enough for the rulebook to have the server to itself first.
const REVIEW_DELAY = 1000;
let timer;

whenChanged(() => {
  clearTimeout(timer);
  timer = setTimeout(review, REVIEW_DELAY);
});

async function review() {
  const { draft } = state;
  if (!draft?.valid || isPending()) return;
  const found = await ask(ofDraft("review")).catch(() => null);
  if (found && state.draft === draft) redraw({ review: found });
}

export function problems() {
  const { draft, review } = state;
  return (review?.revision === draft.revision ? review : draft).problems;
}

export function problemLine(problem) {
  return h("p.problem", { class: problem.severity }, problem.message);
}

function goTo(problem) {
  if (state.tab !== "text" && state.draft.form && problem.setting && reveal([problem.setting])) return;
  goToLine(problem.line || 1, problem.column);
}

export function problemBar() {
  const shown = problems().filter(({ severity }) => severity !== "note" || state.tab === "text");
  shown.sort((one, other) => (other.severity === "error") - (one.severity === "error"));
  const row = (problem) => {
    const place = problem.elsewhere || (state.tab === "text" && problem.line > 0 && say("text.line", { n: problem.line }));
    const label = [h("strong", null, say(`severity.${problem.severity}`), place && ` · ${place}`, ":"), " ", problem.message];
    return h("li", null, button(label, () => goTo(problem), { class: ["problem", problem.severity] }));
  };
  return h("ul.problems", { key: "problems", "aria-live": "polite", "aria-label": say("problems") }, shown.map(row));
}
