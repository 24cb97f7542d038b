// Sends edits one at a time. Until the server has one, the browser keeps it, so that a reload loses nothing.

import { ask, turns } from "./server.js";
import { notify, redraw, state } from "./state.js";

const TYPING_PAUSE = 180;
const RETRY = 1500;
const MOST_UNDONE = 200;

let queue = [];
let sending = null;
let timer;
let lastTyped = null;
let waiting = [];
const takeTurn = turns();
const listeners = [];
export const history = { past: [], future: [] };

export const isPending = () => queue.length > 0;

export function whenChanged(listener) {
  listeners.push(listener);
}

/** Resolves once every edit so far has been answered. */
export function settled() {
  return isPending() ? new Promise((resolve) => waiting.push(resolve)) : Promise.resolve();
}

export async function openDraft(id) {
  const isAnother = id !== state.draft?.id;
  const players = Number(sessionStorage.getItem(`players.${id}`)) || null;
  if (isAnother) Object.assign(state, { players, thisSizeOnly: false, folds: new Map(), review: null });
  const isLatest = takeTurn();
  const draft = await ask(`drafts/${id}`);
  const isOvertaken = !isLatest() || (!isAnother && draft.revision < state.draft?.revision);
  if (isOvertaken) return;
  if (isAnother) {
    Object.assign(history, { past: [], future: [] });
    queue = JSON.parse(sessionStorage.getItem(`edits.${id}`)) ?? [];
  }
  show(draft);
  send();
}

/** The choice is kept before the server hears of it, since a reload may come first. */
export async function chooseTableSize(players) {
  const { id } = state.draft;
  sessionStorage.setItem(`players.${id}`, players);
  await settled();
  state.players = players;
  await openDraft(id);
}

export function show(draft) {
  redraw({ draft, players: draft.players ?? state.players });
  listeners.forEach((listener) => listener());
}

export function edit(action, details, { typed = null } = {}) {
  const next = {
    action,
    ...details,
    typed,
    ticket: crypto.randomUUID(),
    players: state.players,
    this_size_only: state.thisSizeOnly,
    revision: state.draft.revision,
  };
  state.lastEdited = details.path?.join(".");
  const last = queue.at(-1);
  if (typed && last?.typed === typed && last !== sending && !last.wasSent) queue.pop();
  queue.push(next);
  remember();
  clearTimeout(timer);
  timer = setTimeout(send, typed ? TYPING_PAUSE : 0);
}

export const undo = () => travel(history.past, history.future);
export const redo = () => travel(history.future, history.past);

async function travel(from, to) {
  await settled();
  if (!from.length) return;
  to.push(state.draft.text);
  edit("text", { text: from.pop(), isTravel: true });
}

function remember() {
  try {
    sessionStorage.setItem(`edits.${state.draft.id}`, JSON.stringify(queue));
  } catch {
    // The browser's storage is full; the edits are still sent.
  }
}

async function send() {
  if (sending || !queue.length) return;
  sending = Object.assign(queue[0], { wasSent: true });
  const before = state.draft;
  let draft = before;
  try {
    draft = await ask(`drafts/${before.id}/edits`, sending, { query: { players: sending.players } });
    recordHistory(sending, before, draft);
    // Texts typed meanwhile build on this edit, and on no other window's.
    if (draft.revision === sending.revision + 1) queue.forEach((later) => (later.revision = draft.revision));
  } catch (failure) {
    if (failure.code === "offline") {
      sending = null;
      timer = setTimeout(send, RETRY);
      return redraw({ offline: true });
    }
    if (sending.action === "text") history.past.push(queue.findLast((one) => one.action === "text").text);
    notify(failure.message, "bad");
    draft = await ask(`drafts/${before.id}`).catch(() => before);
    document.activeElement.isBeingTyped = false;
  }
  queue.shift();
  sending = null;
  state.offline = false;
  remember();
  show(draft);
  if (queue.length) send();
  else waiting.splice(0).forEach((resolve) => resolve());
}

/** A run of typing in one field is undone as one. */
function recordHistory(sent, before, after) {
  if (!sent.isTravel && after.text !== before.text) {
    if (!sent.typed || sent.typed !== lastTyped) history.past.push(before.text);
    history.past = history.past.slice(-MOST_UNDONE);
    history.future = [];
  }
  lastTyped = sent.typed;
}
