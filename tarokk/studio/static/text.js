// The file itself, with its problems marked at their lines.

import { h } from "./dom.js";
import { edit, isPending } from "./edits.js";
import { linkTo } from "./opening.js";
import { problems } from "./problems.js";
import { redraw, say, state } from "./state.js";

const editor = () => document.querySelector(".source textarea");
const startOfLine = (lines, index) => lines.slice(0, index).reduce((length, text) => length + text.length + 1, 0);

export function goToLine(line, column = 1) {
  location.hash = linkTo("text");
  redraw({ tab: "text" });
  const at = startOfLine(editor().value.split("\n"), line - 1) + Math.max(column - 1, 0);
  editor().focus({ preventScroll: true });
  editor().setSelectionRange(at, at);
  document.querySelector(".source .lines").children[line - 1]?.scrollIntoView({ block: "center" });
}

/** The lines lie unseen behind the editor, so that their numbers and marks wrap as its text does. */
function lines(text) {
  const marks = Map.groupBy(problems(), (problem) => problem.line);
  return text.split("\n").map((line, index) => h("div", { class: marks.get(index + 1)?.map((one) => one.severity) }, line));
}

/** Another window's lines come in around the caret, which stays in its own line. */
function replaceText(box, text) {
  const above = box.value.slice(0, box.selectionStart).split("\n");
  const [index, column] = [above.length - 1, above.at(-1).length];
  const [line, now] = [box.value.split("\n")[index], text.split("\n")];
  const same = [...now.keys()].filter((other) => now[other] === line);
  const [nearest = index] = same.sort((one, other) => Math.abs(one - index) - Math.abs(other - index));
  const at = startOfLine(now, nearest) + column;
  box.value = box.typedFrom = text;
  box.setSelectionRange(at, at);
}

function shownText() {
  const box = editor();
  const isHeldUp = box?.isBeingTyped && state.draft.waiting.some(({ action }) => action === "text");
  return box && (isPending() || isHeldUp) ? box.value : state.draft.text;
}

export function textPane() {
  const typed = ({ target: box }) => {
    const was = box.typedFrom;
    box.typedFrom = box.value;
    edit("text", { text: box.value, was }, { typed: "text" });
  };
  const text = shownText();
  const follow = (box, isNew) => (isNew || box.value !== text) && replaceText(box, text);
  return [
    h("p.hint", null, say("text.hint")),
    h(
      "div.source",
      null,
      h("div.lines", { "aria-hidden": true }, lines(text)),
      h("textarea", { oninput: typed, after: follow, spellcheck: "false", autocapitalize: "off", "aria-label": say("tab.text") }),
    ),
  ];
}
