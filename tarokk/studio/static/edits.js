// Sends edits one at a time, each as an operation on the revision that the page showed, and undoes them.

import { isOpen, refresh, show, tellOtherTabs } from "./opening.js";
import { adoptOrphans, author, newId, outbox, store } from "./outbox.js";
import { ask } from "./server.js";
import { notify, redraw, state } from "./state.js";

const TYPING_PAUSE = 180;
const RETRY = 1500;
const MOST_UNDONE = 200;

let sending = null;
let timer;
let waiting = [];
/** The field being typed in, the revision at which that began, and whether it has changed anything yet. */
let run = null;

export const pending = () => outbox.filter(isOpen);
export const isPending = () => outbox.some(isOpen);

/** Resolves once every edit so far has been answered. */
export function settled() {
  return outbox.length ? new Promise((resolve) => waiting.push(resolve)) : Promise.resolve();
}

export function edit(action, details, { typed = null } = {}) {
  const { draft } = state;
  // Fields keep what the user put in them while edits are on their way, so they show no later revision.
  const revision = pending().findLast((one) => one.author === author)?.revision ?? draft.revision;
  if (run?.typed !== typed) run = typed && { typed, revision, id: newId() };
  const next = {
    action,
    ...details,
    draft: draft.is_draft ? draft.id : state.visit.draftToBe,
    game: draft.is_draft ? "" : draft.id,
    ticket: newId(),
    author,
    revision: run?.revision ?? revision,
    run: run?.id,
    players: state.players,
    this_size_only: state.thisSizeOnly,
  };
  state.lastEdited = details.path?.join(".");
  const last = outbox.at(-1);
  if (next.run && last?.run === next.run && !last.wasSent) next.was = outbox.pop().was;
  outbox.push(next);
  if (next.game) sessionStorage.setItem(`begun.${next.game}`, next.draft);
  store();
  clearTimeout(timer);
  timer = setTimeout(send, typed ? TYPING_PAUSE : 0);
  redraw();
}

addEventListener("focusout", () => (run = null));

/** This tab's own edits, by their tickets. A run of typing in one field is undone as one. */
export function history(id = state.draft.id) {
  return JSON.parse(sessionStorage.getItem(`history.${id}`)) ?? { past: [], future: [] };
}

export function recordHistory({ draft, ticket, run: typing, from }) {
  const { past, future } = history(draft);
  if (from === "past") future.push({ tickets: [ticket] });
  else if (typing && past.at(-1)?.typing === typing) past.at(-1).tickets.push(ticket);
  else past.push({ typing, tickets: [ticket] });
  sessionStorage.setItem(`history.${draft}`, JSON.stringify({ past: past.slice(-MOST_UNDONE), future: from ? future : [] }));
}

export const undo = () => travel("past");
export const redo = () => travel("future");

async function travel(from) {
  await settled();
  const steps = history();
  const step = steps[from].pop();
  if (!step) return;
  sessionStorage.setItem(`history.${state.draft.id}`, JSON.stringify(steps));
  edit("undo", { tickets: step.tickets, from });
}

async function send() {
  if (sending || !outbox.length) return;
  const sent = (sending = Object.assign(outbox[0], { wasSent: true }));
  let draft = null;
  try {
    draft = await ask(`drafts/${sent.draft}/edits`, sent, { query: { players: sent.players } });
    if (draft.is_changed && (sent.author === author || isOpen(sent))) recordHistory(sent);
  } catch (failure) {
    if (failure.isPassing) {
      sending = null;
      timer = setTimeout(send, RETRY);
      return redraw({ trouble: failure.code === "offline" ? null : failure.message });
    }
    refused(sent, failure);
  }
  outbox.shift();
  if (!draft || !isOpen(sent)) sessionStorage.removeItem(`begun.${sent.game}`);
  [sending, state.trouble] = [null, null];
  store();
  tellOtherTabs();
  if (draft && isOpen(sent) && draft.players === (state.players ?? draft.players)) show(draft);
  else await refresh(draft && isOpen(sent) ? draft.id : undefined);
  if (outbox.length) send();
  else waiting.splice(0).forEach((resolve) => resolve());
}

function refused(sent, failure) {
  const typedOn = outbox.find((later) => later !== sent && later.action === "text" && later.was === sent.text);
  if (typedOn) typedOn.was = sent.was;
  document.activeElement.isBeingTyped = false;
  notify(failure.message, "bad");
}

export function sendWhatWasLeft() {
  adoptOrphans(send);
}
