// What is wrong with the rules: at once from loading them, and a moment later from trial deals.

import { h } from "./dom.js";
import { isPending } from "./edits.js";
import { settingLabel } from "./form/naming.js";
import { isWithin } from "./form/place.js";
import { reveal } from "./form/reveal.js";
import { whenChanged } from "./opening.js";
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
  if (!draft?.valid || !draft.is_draft || isPending()) return;
  const found = await ask(ofDraft("review")).catch(() => null);
  if (found && state.draft === draft) redraw({ review: found });
}

export function problems() {
  const { draft, review } = state;
  return (review?.revision === draft.revision ? review : draft).problems;
}

export function problemLine(problem) {
  const cause = problem.cause && ` ${say("form.cause", { name: settingLabel(problem.cause) })}`;
  return h("p.problem", { class: problem.severity }, problem.in_forms, cause);
}

/** Leads from a setting to those that no longer fit it. */
export function effectsOf(dotted) {
  const settings = new Set(problems().flatMap(({ cause, setting }) => (cause && isWithin(cause, dotted) ? [setting] : [])));
  return [...settings].map((setting) => button(say("form.effect", { name: settingLabel(setting) }), () => reveal([setting]), { class: "link" }));
}

function goTo(problem) {
  if (state.tab !== "text" && state.draft.form && problem.setting && reveal([problem.setting])) return;
  goToLine(problem.line || 1, problem.column);
}

export function problemBar() {
  const shown = problems().filter(({ severity }) => severity !== "note" || state.tab === "text");
  shown.sort((one, other) => (other.severity === "error") - (one.severity === "error"));
  const row = (problem) => {
    const inForms = state.tab !== "text";
    const place = inForms ? state.draft.form && settingLabel(problem.setting) : problem.elsewhere || (problem.line > 0 && say("text.line", { n: problem.line }));
    const label = [h("strong", null, say(`severity.${problem.severity}`), place && ` · ${place}`, ":"), " ", inForms ? problem.in_forms : problem.message];
    return h("li", null, button(label, () => goTo(problem), { class: ["problem", problem.severity] }));
  };
  return h("ul.problems", { key: "problems", "aria-live": "polite", "aria-label": say("problems") }, shown.map(row));
}
