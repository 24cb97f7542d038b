// Which rules the page shows, and keeping them in step with the server and with other tabs.

import { newId, outbox } from "./outbox.js";
import { ask, pathOf, turns } from "./server.js";
import { notify, redraw, state } from "./state.js";

const BETWEEN_LOOKS = 2000;

const takeTurn = turns();
const listeners = [];
const otherTabs = new BroadcastChannel(`studio ${location.pathname}`);

export const whenChanged = (listener) => listeners.push(listener);
export const tellOtherTabs = () => otherTabs.postMessage("changed");

/** The page's address for one of the open rules' tabs. */
export const linkTo = (tab) => `#/${state.draft.is_draft ? state.draft.id : pathOf(state.draft)}/${tab}`;

/** Whether an edit is to the rules that are shown. */
export function isOpen(edit) {
  const { draft } = state;
  return Boolean(draft) && (draft.is_draft ? edit.draft === draft.id : edit.draft === state.visit.draftToBe);
}

export function closeRules() {
  takeTurn();
  state.draft = null;
}

/** `path` is `drafts/ID`, or `games/ID` for a game as it is. */
export async function openRules(path) {
  const isAnother = !state.draft || path !== pathOf(state.draft);
  const players = Number(sessionStorage.getItem(`players.${path}`)) || null;
  const isLatest = takeTurn();
  // The rules that are being left must take no more clicks.
  if (isAnother) redraw({ draft: null });
  const draft = await ask(path, null, { query: { players } });
  if (!isLatest()) return;
  if (isAnother) {
    // After a reload, the first edit may still be on its way.
    const draftToBe = sessionStorage.getItem(`begun.${draft.id}`) ?? newId();
    Object.assign(state, { visit: { key: newId(), draftToBe }, thisSizeOnly: false, folds: new Map(), review: null });
  }
  show(draft);
}

/** The choice is kept before the server hears of it, since a reload may come first. */
export function chooseTableSize(players) {
  sessionStorage.setItem(`players.${pathOf(state.draft)}`, players);
  return openRules(pathOf(state.draft));
}

export function show(draft) {
  const before = state.draft;
  if (before?.id === draft.id && draft.revision < before.revision) return redraw();
  if (before && draft.is_draft && !before.is_draft) becomeDraft(before, draft);
  if (state.notice?.kind === "good" && before?.stamp !== draft.stamp) state.notice = null;
  redraw({ draft, players: draft.players ?? state.players });
  listeners.forEach((listener) => listener());
}

function becomeDraft(game, draft) {
  takeTurn();
  sessionStorage.removeItem(`begun.${game.id}`);
  for (const kind of ["players", "match"]) {
    const kept = sessionStorage.getItem(`${kind}.${pathOf(game)}`);
    if (kept) sessionStorage.setItem(`${kind}.${pathOf(draft)}`, kept);
  }
  history.replaceState(null, "", `#/${draft.id}/${state.tab}`);
}

/** Asks for the rules again. `id` names the draft that the game shown has just become. */
export async function refresh(id) {
  const { draft, visit, players } = state;
  if (!draft) return redraw();
  const fresh = await ask(id ? `drafts/${id}` : pathOf(draft)).catch(() => null);
  const isStillWanted = state.draft && visit === state.visit && players === state.players;
  if (fresh && isStillWanted && (fresh.is_draft || !state.draft.is_draft)) show(fresh);
  else redraw();
}

let isLooking = false;

/** Any answer also ends the notice that the studio is not running. */
async function look() {
  const { draft } = state;
  if (isLooking || outbox.length || !state.interface) return;
  isLooking = true;
  try {
    if (draft?.is_draft) {
      const { stamp } = await ask(`${pathOf(draft)}/stamp`);
      if (state.draft === draft && stamp !== draft.stamp) await refresh();
    } else if (draft && sessionStorage.getItem(`begun.${draft.id}`)) await refresh(state.visit.draftToBe);
    else if (state.offline) await ask("interface");
  } catch (failure) {
    if (failure.code === "studio_no_draft" && state.draft === draft) {
      notify(failure.message, "bad");
      location.replace("#/");
    }
  } finally {
    isLooking = false;
  }
}

function elsewhere() {
  look();
  dispatchEvent(new Event("changedelsewhere"));
}

otherTabs.onmessage = elsewhere;
addEventListener("focus", elsewhere);
document.addEventListener("visibilitychange", () => document.hidden || elsewhere());
setInterval(() => document.hidden || look(), BETWEEN_LOOKS);
