// An evening's page: the totals, the next deal, and every deal so far.

import { bar } from "../bar.js";
import { h } from "../dom.js";
import { tellOtherTabs } from "../opening.js";
import { ask, turns } from "../server.js";
import { attempt, notify, redraw, say, state } from "../state.js";
import { button, closeDialog, dialog } from "../widgets.js";
import { nameBoxes, namesIn } from "./names.js";
import { Pad, scoreboard } from "./pad.js";

/** The next deal's form, and that of a deal being corrected. */
let next = null;
let correction = null;
let isSending = false;
const takeTurn = turns();

const askOf = (path, body, file = state.evening.file) => ask(path, body, { query: { file } });

/** Half-entered answers outlive a reload, and a phone that closes the page. */
function nextPad(file, { afresh = false } = {}) {
  const key = `entering.${file}`;
  const entry = (!afresh && JSON.parse(localStorage.getItem(key))) || { answers: {} };
  return new Pad(entry, (asked) => askOf("evening/form", asked, file), (now) => localStorage.setItem(key, JSON.stringify(now)));
}

export function closeEvening() {
  takeTurn();
  state.evening = null;
}

export async function openEvening(file) {
  const isLatest = takeTurn();
  if (state.evening?.file !== file) redraw({ evening: null });
  const evening = await askOf("evening", null, file);
  if (!isLatest()) return;
  const before = state.evening;
  if (before?.file !== evening.file) [next, correction] = [nextPad(evening.file), null];
  else {
    const entryIn = ({ rows }) => JSON.stringify(rows[correction?.entry.index]?.entry);
    if (entryIn(before) !== entryIn(evening)) correction = null;
    [next, correction].forEach((pad) => pad?.update());
  }
  redraw({ evening });
}

const lookAgain = attempt(() => state.evening && !isSending && openEvening(state.evening.file));
addEventListener("changedelsewhere", lookAgain);
addEventListener("backonline", lookAgain);

async function change(path, body) {
  takeTurn();
  try {
    state.evening = await askOf(path, { ...body, revision: state.evening.revision });
  } catch (refusal) {
    if (refusal.code?.endsWith("evening_changed")) await openEvening(state.evening.file);
    throw refusal;
  }
  tellOtherTabs();
}

const enter = attempt(async (pad, remove = false) => {
  if (isSending) return;
  isSending = true;
  try {
    if (!remove && !(await pad.isReady())) return;
    await change("evening/entries", { ...pad.entry, remove });
  } finally {
    isSending = false;
  }
  const { file, rows, later_changed } = state.evening;
  const n = pad === next ? rows.length : pad.entry.index + 1;
  const done = say(remove ? "evening.removed" : pad === next ? "evening.entered" : "evening.corrected", { n });
  if (pad === next) next = nextPad(file, { afresh: true });
  else next.update();
  correction = null;
  notify(later_changed ? `${done} ${say("evening.later_changed")}` : done, later_changed ? "lasting" : "good");
  document.querySelector(".pane").scrollTo(0, 0);
});

function correct(index) {
  const { file, rows } = state.evening;
  correction = index === null ? null : new Pad({ ...rows[index].entry, index }, (asked) => askOf("evening/form", asked, file));
  redraw();
  document.querySelector(".pane").scrollTo(0, 0);
}

function removeDialog(pad) {
  const remove = () => {
    closeDialog();
    enter(pad, true);
  };
  return dialog(
    say("evening.remove"),
    remove,
    h("p", null, say("evening.remove_sure", { n: pad.entry.index + 1 })),
    h("div.actions", null, button(say("cancel"), closeDialog), h("button.primary", null, say("evening.remove"))),
  );
}

function namesDialog(names = state.evening.names, refusal = null) {
  const rename = async () => {
    const typed = namesIn(document.querySelector("dialog"));
    try {
      await change("evening/names", { names: typed });
      closeDialog();
      correction = null;
      next.update();
    } catch (failure) {
      if (!failure.isWorded) throw failure;
      redraw({ dialog: namesDialog(typed, failure.code !== "offline" && failure.message) });
    }
  };
  return () =>
    dialog(
      say("evening.names"),
      rename,
      h("div", { oninput: (event) => (names = namesIn(event.currentTarget)) }, nameBoxes(names)),
      refusal && h("p.problem.error", { role: "alert" }, refusal),
      h("div.actions", null, button(say("cancel"), closeDialog), h("button.primary", null, say("save"))),
    );
}

function entering() {
  const pad = correction ?? next;
  const n = correction ? pad.entry.index + 1 : state.evening.rows.length + 1;
  const actions = h(
    "div.actions",
    null,
    correction && [button(say("evening.remove"), () => redraw({ dialog: () => removeDialog(pad) })), button(say("cancel"), () => correct(null))],
    button(say(correction ? "evening.correct" : "evening.enter"), () => enter(pad), { key: "enter", class: "primary" }),
  );
  return h("div.card", { key: `${n} ${Boolean(correction)}`, class: correction && "correcting" }, h("h2", null, say(correction ? "evening.correcting" : "evening.deal", { n })), pad.view(actions));
}

function deals({ names, rows }) {
  const wide = (kind, words) => h("tr", { class: kind }, h("td", { colspan: names.length + 1 }, words));
  const row = ({ scores, totals, note, match }, index) =>
    h(
      "tbody",
      { onclick: () => correct(index), class: index === correction?.entry.index && "correcting" },
      h(
        "tr",
        null,
        h("th", { scope: "row" }, button(String(index + 1), null, { "aria-label": say("evening.correcting", { n: index + 1 }) })),
        totals.map((total, seat) => h("td", null, h("strong", null, total), h("span.hint", null, scores[seat]))),
      ),
      wide("note", note),
      match && wide("verdict", match),
    );
  return h(
    "div.card",
    { key: "deals" },
    h("h2", null, say("evening.so_far")),
    h("p.hint", null, say(rows.length ? "evening.tap_to_correct" : "evening.none_yet")),
    rows.length > 0 && h("table.deals", null, h("thead", null, h("tr", null, h("td"), names.map((name) => h("th", { scope: "col" }, name)))), rows.map(row)),
  );
}

export function eveningPage() {
  const { evening } = state;
  return h(
    "div.studio.evening",
    { key: evening.file },
    bar({
      title: evening.title,
      status: h("span.saving", null, evening.file),
      tools: button(say("evening.names"), () => redraw({ dialog: namesDialog() })),
    }),
    h("section.totals", { "aria-label": say("score.total") }, scoreboard(evening.names, evening.totals), evening.standing && h("p", null, evening.standing)),
    h("main.pane", null, evening.warnings.map((words) => h("p.problem.warning", null, words)), h("div.score", null, entering(), deals(evening))),
  );
}
