// Takes the reader to a setting: opens the folds around it, scrolls to it and gives it the focus.

import { linkTo } from "../opening.js";
import { redraw, state } from "../state.js";
import { inside } from "./naming.js";

function nearestField(dotted) {
  const steps = dotted.split(".");
  for (; steps.length; steps.pop()) {
    const found = document.querySelector(`.pane [data-setting="${CSS.escape(steps.join("."))}"]`);
    if (found) return found;
  }
  return null;
}

/** The book speaks of all the cards of one value at once, as `scoring.cards.worth_7/2`. */
function rowOfValue(dotted) {
  const [, table, value] = dotted.match(/^(.+)\.worth_([-\d/]+)$/) ?? [];
  if (!table) return null;
  const rows = inside(state.draft.form.values, table.split("."));
  const number = (text) => String(text).split("/").reduce((above, below) => above / below) * 1;
  const [key] = [...(rows instanceof Map ? rows : [])].find(([, worth]) => number(worth) === number(value)) ?? [];
  return key && `${table}.${key}`;
}

/** A section takes the focus itself, or typing would change its first setting, which was not the one asked for. */
function focusOn(field) {
  const holdsSeveral = field.querySelector("[data-setting]");
  const control = holdsSeveral ? null : (field.querySelector("input, select, textarea") ?? field.querySelector("button"));
  if (!control) field.tabIndex = -1;
  (control ?? field).focus({ preventScroll: true });
}

/** Goes to the first of these settings that the forms have, and says whether there was one. */
export function reveal(settings) {
  location.hash = linkTo("rules");
  for (const setting of settings) {
    const sought = (state.draft.form && rowOfValue(setting)) || setting;
    redraw({ tab: "rules", sought });
    state.sought = null;
    const field = nearestField(sought);
    if (!field) continue;
    focusOn(field);
    field.scrollIntoView({ block: field.offsetHeight > innerHeight / 2 ? "start" : "center" });
    field.animate([{ backgroundColor: "#fbe38a", boxShadow: "0 0 0 .4rem #fbe38a" }, {}], { duration: 1800, easing: "ease-in" });
    return true;
  }
  return false;
}
