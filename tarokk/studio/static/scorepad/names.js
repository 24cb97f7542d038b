// The players' names.

import { h } from "../dom.js";
import { say } from "../state.js";

export const namesIn = (form) => [...form.querySelectorAll("input")].map((box) => box.value);

export function nameBoxes(names) {
  const box = (name, seat) =>
    h("label.stacked", null, say("evening.player", { n: seat + 1 }), h("input", { type: "text", value: name, maxlength: 40, autocapitalize: "words", autocomplete: "off" }));
  return [h("p.hint", { key: "order" }, say("evening.order")), h("div.names", null, names.map(box))];
}
