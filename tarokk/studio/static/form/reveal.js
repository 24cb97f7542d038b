// Takes the reader to a setting: opens the folds around it, scrolls to it and gives it the focus.

import { redraw, state } from "../state.js";

function nearestField(dotted) {
  const steps = dotted.split(".");
  for (; steps.length; steps.pop()) {
    const found = document.querySelector(`.pane [data-setting="${CSS.escape(steps.join("."))}"]`);
    if (found) return found;
  }
  return null;
}

/** Goes to the first of these settings that the forms have, and says whether there was one. */
export function reveal(settings) {
  location.hash = `#/${state.draft.id}/rules`;
  for (const sought of settings) {
    redraw({ tab: "rules", sought });
    state.sought = null;
    const field = nearestField(sought);
    if (!field) continue;
    (field.querySelector("input, select, textarea") ?? field.querySelector("button"))?.focus({ preventScroll: true });
    field.scrollIntoView({ block: field.offsetHeight > innerHeight / 2 ? "start" : "center" });
    field.animate([{ backgroundColor: "#fbe38a", boxShadow: "0 0 0 .4rem #fbe38a" }, {}], { duration: 1800, easing: "ease-in" });
    return true;
  }
  return false;
}
