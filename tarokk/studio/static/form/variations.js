// A game's variations, as switches above its rules.

import { h } from "../dom.js";
import { problemLine } from "../problems.js";
import { say, state } from "../state.js";
import { entryTitle, wordingIn } from "./naming.js";
import { Place } from "./place.js";

export function variationSwitches() {
  const variations = state.draft.form.values.get("variations");
  const switched = new Place({ default: [] }, ["with"]);
  const offered = variations instanceof Map ? [...variations] : [];
  // One that is gone must still be there to switch off.
  const gone = switched.items.filter((key) => !offered.some(([other]) => other === key)).map((key) => [key, null]);
  const row = ([key, variation]) => {
    const about = wordingIn(variation?.get?.("about"), state.interface.language);
    const onchange = (event) => switched.include(key, event.target.checked);
    return h(
      "label",
      { key },
      h("input.switch", { type: "checkbox", role: "switch", checked: switched.items.includes(key), onchange }),
      h("span", null, entryTitle(["variations", key]), about && h("span.hint", null, about)),
    );
  };
  return (
    offered.length + gone.length > 0 &&
    h(
      "section.chapter.variations",
      { key: "switches", "data-setting": "with" },
      h("h2", null, say("form.variations")),
      h("p.hint", null, say("form.variations_hint")),
      h("div.switches", null, [...offered, ...gone].map(row)),
      switched.problems.map(problemLine),
    )
  );
}
