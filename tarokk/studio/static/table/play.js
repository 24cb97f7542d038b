// A match against the bots: sends the moves, and paces the bots so that a person can follow them.

import { ask, ofDraft, pathOf, turns } from "../server.js";
import { notify, redraw, state } from "../state.js";
import { edition, failed, mendFirst, working } from "../trying.js";
import { tableView } from "./view.js";

const AFTER_A_MOVE = 550;
const AFTER_A_TRICK = 1300;

/** `chosen` holds the selected cards, each as its place in the hand and its move. */
let shown = { edition: null };
let timer = null;
let isBusy = false;
const takeTurn = turns();

const storageKey = () => `match.${pathOf(state.draft)}`;
const rules = () => [state.draft.revision, state.players].join();

/** Under changed rules, the same shuffles are played again from the start. */
function kept() {
  const match = JSON.parse(sessionStorage.getItem(storageKey())) ?? { seed: "", bots: "heuristic" };
  return match.rules === rules() ? match : { ...match, deals: [], rules: rules() };
}

async function act(action, changes = {}) {
  if (isBusy && ["move", "next"].includes(action)) return;
  clearTimeout(timer);
  if (["undo", "next"].includes(action) || changes.deals) Object.assign(shown, { chosen: [], isClosed: false, isHurried: false });
  const [isLatest, key, match, mine] = [takeTurn(), storageKey(), { ...kept(), ...changes }, shown];
  isBusy = true;
  try {
    const table = await ask(ofDraft("play"), { ...match, action, chosen: mine.chosen.map(({ move }) => move) });
    if (!isLatest()) return;
    sessionStorage.setItem(key, JSON.stringify({ ...match, move: undefined, seed: table.seed, deals: table.deals }));
    const allowed = [...(table.selection?.chosen ?? [])];
    const isAllowed = ({ move }) => allowed.includes(move) && allowed.splice(allowed.indexOf(move), 1);
    Object.assign(mine, { table, failure: null, level: null, chosen: mine.chosen.filter(isAllowed) });
  } catch (refusal) {
    if (!refusal.isWorded) throw refusal;
    if (!isLatest()) return;
    if (refusal.code === "studio_deal_outdated") {
      notify(refusal.message, "bad");
      return act("", { deals: [] });
    }
    mine.failure = refusal;
  }
  [isBusy, timer] = [false, null];
  redraw();
}

const doing = {
  act,
  select(place, move) {
    const others = shown.chosen.filter((one) => one.place !== place);
    if (others.length === shown.table.selection.size) return;
    shown.chosen = others.length < shown.chosen.length ? others : [...others, { place, move }];
    redraw();
    act("");
  },
  replay: () => act("", { deals: [...kept().deals.slice(0, -1), []] }),
  newMatch: () => act("", { seed: "", deals: [] }),
  hurry() {
    shown.isHurried = true;
    act("hurry");
  },
  showLevel(level) {
    shown.level = level;
    redraw();
  },
  showOutcome(isOpen) {
    shown.isClosed = !isOpen;
    redraw();
  },
};

function letBotsPlay() {
  const { table, failure, isHurried } = shown;
  if (timer || isBusy || failure || !table || table.is_asked || table.outcome) return;
  const move = () => {
    timer = null;
    if (state.draft && state.tab === "play" && shown.edition === edition()) act(isHurried ? "hurry" : "bot");
  };
  timer = setTimeout(move, isHurried ? 0 : table.winner === null ? AFTER_A_MOVE : AFTER_A_TRICK);
}

addEventListener("backonline", () => {
  if (shown.failure) shown.edition = null;
  redraw();
});

export function playPane() {
  if (!state.draft.valid) return mendFirst();
  if (shown.edition !== edition()) {
    shown = { edition: edition(), table: null, failure: null, chosen: [] };
    act("");
  }
  letBotsPlay();
  if (shown.failure) return failed(shown.failure, () => act(""));
  return shown.table ? tableView(shown, kept().bots, doing) : working();
}
