// A deal against the bots: sends the moves, and paces the bots so that a person can follow them.

import { ask, ofDraft, pathOf, turns } from "./server.js";
import { notify, redraw, state } from "./state.js";
import { tableView } from "./table.js";
import { edition, mendFirst } from "./trying.js";

const AFTER_A_MOVE = 550;
const AFTER_A_TRICK = 1300;

let shown = { edition: null, table: null, failure: null };
let timer = null;
let isBusy = false;
const takeTurn = turns();

const storageKey = () => `match.${pathOf(state.draft)}`;
const rules = () => [state.draft.revision, state.players].join();

/** Under changed rules, the same shuffle is played again from the start. */
function kept() {
  const deal = JSON.parse(sessionStorage.getItem(storageKey())) ?? { seed: "", bots: "heuristic", dealt: 0 };
  return deal.rules === rules() ? deal : { ...deal, moves: [], rules: rules() };
}

async function act(action, changes = {}) {
  if (isBusy && action === "move") return;
  if (action === "deal") return act("", { seed: "", moves: [], dealt: (kept().dealt ?? 0) + 1 });
  clearTimeout(timer);
  const [isLatest, key, deal] = [takeTurn(), storageKey(), { ...kept(), ...changes }];
  isBusy = true;
  try {
    const table = await ask(ofDraft("play"), { ...deal, action });
    if (!isLatest()) return;
    sessionStorage.setItem(key, JSON.stringify({ ...deal, move: undefined, seed: table.seed, moves: table.moves }));
    Object.assign(shown, { table, failure: null });
  } catch (refusal) {
    if (!refusal.isWorded) throw refusal;
    if (refusal.code === "studio_deal_outdated") {
      notify(refusal.message, "bad");
      return act("", { moves: [] });
    }
    shown.failure = refusal.message;
  }
  [isBusy, timer] = [false, null];
  redraw();
}

function letBotsPlay() {
  const { table, failure } = shown;
  if (timer || isBusy || failure || !table?.to_move) return;
  const move = () => {
    timer = null;
    if (state.draft && state.tab === "play") act("bot");
  };
  timer = setTimeout(move, table.winner === null ? AFTER_A_MOVE : AFTER_A_TRICK);
}

export function playPane() {
  if (!state.draft.valid) return mendFirst();
  if (shown.edition !== edition()) {
    shown = { edition: edition(), table: null, failure: null };
    act("");
  }
  letBotsPlay();
  return tableView(shown, kept().bots, act);
}
