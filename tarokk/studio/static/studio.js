// The frame around a draft: its bar, its tabs, and the rulebook beside them.

import { bookPane } from "./book.js";
import { comparePane } from "./compare.js";
import { h } from "./dom.js";
import { chooseTableSize, history, redo, undo } from "./edits.js";
import { rulesPane } from "./form/chapters.js";
import { reveal } from "./form/reveal.js";
import { host } from "./host.js";
import { downloadDialog, save, saveDialog } from "./keeping.js";
import { playPane } from "./play.js";
import { problemBar } from "./problems.js";
import { scorePane } from "./score.js";
import { attempt, redraw, say, state } from "./state.js";
import { textPane } from "./text.js";
import { button, icon, iconButton, languageSwitch, select } from "./widgets.js";

// On a wide screen the book needs no tab: it stands beside the rules.
const PANES = { rules: rulesPane, text: textPane, book: rulesPane, play: playPane, compare: comparePane, score: scorePane };
const BESIDE_THE_BOOK = ["rules", "text", "book"];

const chooseSize = attempt((size) => chooseTableSize(Number(size)));

function bar() {
  const { draft } = state;
  return h(
    "header.bar",
    null,
    h("a.brand", { href: "#/", title: say("home"), "aria-label": say("home") }, icon("back"), "tarokk"),
    h(
      "div.title",
      null,
      h("h1", null, button(draft.title, () => reveal(["name"]), { class: "sentence", title: say("rename") })),
      h("span.saving", { class: draft.unsaved && "unsaved" }, say(!draft.unsaved ? "saved" : draft.has_file ? "unsaved_changes" : "unsaved", draft)),
    ),
    languageSwitch(),
    h(
      "div.tools",
      null,
      iconButton("undo", say("undo"), undo, { disabled: !history.past.length }),
      iconButton("redo", say("redo"), redo, { disabled: !history.future.length }),
      host.tools(),
      button([icon("download"), say("download")], () => redraw({ dialog: downloadDialog })),
      button(say("save"), () => redraw({ dialog: saveDialog() }), { class: "primary" }),
    ),
  );
}

function tabs(current) {
  const { id, table_sizes, players } = state.draft;
  const sizes = table_sizes.map((n) => ({ word: String(n), label: say("table_size", { n }) }));
  const link = (tab) => h("a", { href: `#/${id}/${tab}`, class: `to-${tab}`, "aria-current": tab === current ? "page" : null }, say(`tab.${tab}`));
  return h(
    "div.tabs",
    null,
    h("nav", { "aria-label": say("name") }, Object.keys(PANES).map(link)),
    sizes.length > 1 && select(sizes, String(players), chooseSize, { "aria-label": say("chapter.players") }),
  );
}

export function studioPage() {
  const tab = Object.hasOwn(PANES, state.tab) ? state.tab : "rules";
  return h(
    "div.studio",
    { key: state.draft.id, class: [`on-${tab}`, BESIDE_THE_BOOK.includes(tab) && "with-book"] },
    bar(),
    tabs(tab),
    h("main", null, h("div.work", null, h("div.pane", { key: tab }, PANES[tab]()), problemBar()), bookPane()),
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
