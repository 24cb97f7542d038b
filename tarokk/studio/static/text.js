// The file itself, with its problems marked at their lines.

import { h } from "./dom.js";
import { edit } from "./edits.js";
import { problems } from "./problems.js";
import { redraw, say, state } from "./state.js";

const editor = () => document.querySelector(".source textarea");

export function goToLine(line, column = 1) {
  location.hash = `#/${state.draft.id}/text`;
  redraw({ tab: "text" });
  const above = editor().value.split("\n").slice(0, line - 1);
  const at = above.reduce((length, text) => length + text.length + 1, Math.max(column - 1, 0));
  editor().focus({ preventScroll: true });
  editor().setSelectionRange(at, at);
  document.querySelector(".source .lines").children[line - 1]?.scrollIntoView({ block: "center" });
}

/** The lines lie unseen behind the editor, so that their numbers and marks wrap as its text does. */
function lines(text) {
  const marks = Map.groupBy(problems(), (problem) => problem.line);
  return text.split("\n").map((line, index) => h("div", { class: marks.get(index + 1)?.map((one) => one.severity) }, line));
}

export function textPane() {
  const typed = (event) => {
    edit("text", { text: event.target.value }, { typed: "text" });
    redraw();
  };
  const text = editor()?.isBeingTyped ? editor().value : state.draft.text;
  return [
    h("p.hint", null, say("text.hint")),
    h(
      "div.source",
      null,
      h("div.lines", { "aria-hidden": true }, lines(text)),
      h("textarea", { value: state.draft.text, oninput: typed, spellcheck: "false", autocapitalize: "off", "aria-label": say("tab.text") }),
    ),
  ];
}
