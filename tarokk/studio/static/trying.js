// What the three ways of trying the rules share.

import { h } from "./dom.js";
import { linkTo } from "./opening.js";
import { say, state } from "./state.js";
import { button } from "./widgets.js";

/** Changes whenever what was played or scored may no longer hold. */
export const edition = () => [state.draft.id, state.draft.revision, state.players, state.interface.language].join();

export function mendFirst() {
  return h("div.empty", null, h("p", null, say("mend_first")), h("a.button", { href: linkTo("rules") }, say("tab.rules")));
}

export const working = () => h("div.empty", null, say("working"));

export const failed = (failure, retry) => h("div.empty", null, h("p", null, failure.message), button(say("retry"), retry));

export function labelled(label, control) {
  return h("label.stacked", null, label, control);
}
