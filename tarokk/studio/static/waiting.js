// Changes that clashed with another window's, shown until somebody decides about them.

import { h } from "./dom.js";
import { edit } from "./edits.js";
import { fieldAt, inWords, settingLabel } from "./form/naming.js";
import { say, state } from "./state.js";
import { button } from "./widgets.js";

function whatWaits({ action, path, value, lines }) {
  if (action === "text") return lines.trim() ? h("pre", null, lines) : h("p", null, say("waiting.taking_out"));
  if (action === "remove") return h("p", null, say("waiting.taking_out"));
  if (action === "reset") return h("p", null, say("waiting.value", { value: say("form.reset") }));
  const field = state.draft.form && fieldAt(path);
  if (value === null) return null;
  const isAsTyped = !field || field.kind === "text";
  return h("p", null, say("waiting.value", { value: isAsTyped ? value : inWords(Array.isArray(value) ? field : (field.item ?? field), value) }));
}

export function waitingChanges() {
  const one = (change) => {
    const decide = (action) => () => edit(action, { tickets: [change.ticket] });
    const isOfASetting = change.action !== "text" && state.draft.form;
    return h(
      "li.problem.warning",
      { key: change.ticket, role: "alert" },
      h("p", null, isOfASetting ? say("waiting.setting", { name: settingLabel(change.path.join(".")) }) : say("waiting.text")),
      whatWaits(change),
      h("div.actions", null, button(say("waiting.dismiss"), decide("dismiss")), button(say("waiting.insist"), decide("insist"))),
    );
  };
  return h("ul.waiting", { key: "waiting" }, state.draft.waiting.map(one));
}
