// Saving the rule file, and downloading the book.

import { h } from "./dom.js";
import { recordHistory, settled } from "./edits.js";
import { refresh, show, tellOtherTabs } from "./opening.js";
import { author, newId } from "./outbox.js";
import { problems } from "./problems.js";
import { ask, ofDraft, request } from "./server.js";
import { attempt, notify, redraw, say, state } from "./state.js";
import { button, closeDialog, dialog, select } from "./widgets.js";

async function saveAs(name) {
  await settled();
  try {
    show(await ask(ofDraft("save"), { name, revision: state.draft.revision }));
    tellOtherTabs();
    closeDialog();
    notify(say("save.done", state.draft));
  } catch (refusal) {
    if (!refusal.isWorded) throw refusal;
    if (refusal.code === "studio_unseen_changes") await refresh();
    redraw({ dialog: saveDialog(refusal, name) });
  }
}

export async function askToSave() {
  await settled();
  if (state.draft?.is_draft) redraw({ dialog: saveDialog() });
}

/** Without asking, once the file has a name. */
export const save = () => (state.draft.has_file ? saveAs(state.draft.file) : askToSave());

const reload = attempt(async () => {
  const ticket = newId();
  const draft = await ask(ofDraft("reload"), { ticket, author });
  recordHistory({ draft: draft.id, ticket });
  show(draft);
  tellOtherTabs();
  closeDialog();
});

function saveDialog(refusal = null, name = state.draft.proposed_file) {
  return () =>
    dialog(
      say("save.title"),
      (fields) => saveAs(fields.file.value),
      h("label.stacked", null, say("save.name"), h("input", { type: "text", name: "file", value: name, required: true, spellcheck: "false", oninput: (event) => (name = event.target.value) })),
      h("p.hint", { key: "folder" }, say("save.folder", state.draft)),
      refusal && (refusal.code !== "offline" || state.offline) && h("p.problem.error", { role: "alert", key: "refusal" }, refusal.message),
      refusal?.code === "studio_changed_on_disk" && button(say("save.reload"), reload),
      problems().some(({ severity }) => severity === "error") && h("p.problem.warning", null, say("save.invalid")),
      h("p.hint", null, state.draft.parent ? say("save.differences", state.draft) : say("save.whole")),
      h("pre", { tabindex: 0 }, state.draft.text),
      h("div.actions", null, button(say("cancel"), closeDialog), h("button.primary", null, say("save"))),
    );
}

const wishes = { sheet: "", only: "", paper: "a4" };
let preparing = null;

const download = attempt(async (format) => {
  preparing = format;
  redraw();
  try {
    await settled();
    const response = await request(ofDraft(`book/${format}`), { query: wishes });
    const [, encoded, plain] = response.headers.get("Content-Disposition").match(/.*filename\*=UTF-8''(.+)|filename="?([^"]+)/);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await response.blob());
    link.download = encoded ? decodeURIComponent(encoded) : plain;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } finally {
    preparing = null;
    closeDialog();
  }
});

export function downloadDialog() {
  const { formats, languages } = state.interface;
  const wish = (name, choices) =>
    h("label.stacked", null, say(`download.${name}`), select(choices, wishes[name], (word) => (wishes[name] = word)));
  const choice = (word, id) => ({ word, label: say(`download.${id}`) });
  const format = (name) =>
    button(
      [h("strong", null, say(`format.${name}`)), h("span.hint", null, say(preparing === name ? "working" : `format.${name}_use`))],
      () => download(name),
      { disabled: Boolean(preparing) || !state.draft.valid },
    );
  return dialog(
    say("download.title"),
    () => {},
    !state.draft.valid && h("p.problem.error", null, say("mend_first")),
    h(
      "div.wishes",
      null,
      wish("sheet", [choice("", "book"), choice("1", "card")]),
      wish("only", [choice("", "both"), ...languages.map(({ code, name }) => ({ word: code, label: name }))]),
      wish("paper", [choice("a4", "a4"), choice("letter", "letter")]),
    ),
    h("div.formats", null, formats.toSorted((one, other) => (other === "pdf") - (one === "pdf")).map(format)),
    h("div.actions", null, button(say("close"), closeDialog)),
  );
}
