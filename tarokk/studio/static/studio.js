// The frame around a draft: its bar, its tabs, and the rulebook beside them.

import { bar } from "./bar.js";
import { bookPane } from "./book.js";
import { comparePane } from "./compare.js";
import { h } from "./dom.js";
import { history, isPending, redo, undo } from "./edits.js";
import { rulesPane } from "./form/chapters.js";
import { reveal } from "./form/reveal.js";
import { host } from "./host.js";
import { askToSave, downloadDialog, save } from "./keeping.js";
import { chooseTableSize, linkTo } from "./opening.js";
import { problemBar } from "./problems.js";
import { scorePane } from "./scorepad/tab.js";
import { attempt, redraw, say, state } from "./state.js";
import { playPane } from "./table/play.js";
import { textPane } from "./text.js";
import { waitingChanges } from "./waiting.js";
import { button, icon, iconButton, select } from "./widgets.js";

const PANES = { book: () => null, play: playPane, score: scorePane, rules: rulesPane, text: textPane, compare: comparePane };
const BESIDE_THE_BOOK = ["rules", "text"];

const chooseSize = attempt((size) => chooseTableSize(Number(size)));

function status({ is_draft, unsaved, has_file, file }) {
  if (isPending()) return h("span.saving.unsaved", null, say(state.offline || state.trouble ? "unsent" : "sending"));
  return is_draft && h("span.saving", { class: unsaved && "unsaved" }, say(!unsaved ? "saved" : has_file ? "unsaved_changes" : "unsaved", { file }));
}

function header() {
  const { draft } = state;
  const { past, future } = history();
  const sizes = draft.table_sizes.map((n) => ({ word: String(n), label: say("table_size", { n }) }));
  return bar({
    title: draft.is_draft ? button(draft.title, () => reveal(["name"]), { class: "sentence", title: say("rename") }) : draft.title,
    status: status(draft),
    always: sizes.length > 1 && select(sizes, String(draft.players), chooseSize, { class: "size", "aria-label": say("chapter.players") }),
    tools: [
      draft.is_draft && iconButton("undo", say("undo"), undo, { disabled: !past.length }),
      draft.is_draft && iconButton("redo", say("redo"), redo, { disabled: !future.length }),
      host.tools(),
      button([icon("download"), say("download")], () => redraw({ dialog: downloadDialog }), { key: "download" }),
      draft.is_draft && button(say("save"), askToSave, { class: "primary", key: "save" }),
    ],
  });
}

function tabs(current) {
  const link = (tab) => h("a", { href: linkTo(tab), class: `to-${tab}`, "aria-current": tab === current ? "page" : null }, say(`tab.${tab}`));
  return h("nav.tabs", { "aria-label": say("name") }, Object.keys(PANES).map(link));
}

export function studioPage() {
  const tab = Object.hasOwn(PANES, state.tab) ? state.tab : "rules";
  return h(
    "div.studio",
    { key: state.visit.key, class: [`on-${tab}`, BESIDE_THE_BOOK.includes(tab) && "with-book"] },
    header(),
    tabs(tab),
    h("main", null, h("div.work", null, h("div.pane", { key: tab }, PANES[tab]()), waitingChanges(), problemBar()), bookPane()),
  );
}

addEventListener("keydown", (event) => {
  if (!state.draft || state.dialog || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  const isTyping = event.target.matches("textarea, input[type=text]");
  const action = { s: save, z: !isTyping && (event.shiftKey ? redo : undo), y: !isTyping && redo }[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
});
