// The progress bar while Python starts, and the fetching of the rest of the site afterwards.

import { h } from "../static/dom.js";
import { ask } from "../static/server.js";
import { redraw, say, state } from "../static/state.js";
import { button } from "../static/widgets.js";
import { startPython } from "./answers.js";
import { askKeeper } from "./keeper.js";

const BETWEEN_LOOKS = 250;

let fetched = 0;
let isStarting = false;
let failure = null;
/** "fetching", then what the service worker answers: "kept", "full" or "unreachable". */
export let offlineCopy = "fetching";

async function watchProgress() {
  while (isStarting && fetched < 1) {
    fetched = await askKeeper("progress", ["python"]);
    redraw();
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_LOOKS));
  }
}

async function completeOfflineCopy() {
  offlineCopy = await askKeeper("stock", ["page", "python", "afterwards"]);
  document.documentElement.dataset.offlineCopy = offlineCopy;
  if (offlineCopy === "unreachable") addEventListener("online", completeOfflineCopy, { once: true });
  redraw();
}

export async function startBehindProgress() {
  [isStarting, failure] = [true, null];
  watchProgress();
  failure = await startPython();
  isStarting = false;
  redraw();
  if (failure) return;
  dispatchEvent(new Event("changedelsewhere"));
  if (!state.draft?.is_draft) ask("web/warm-up").catch(() => {});
  document.documentElement.dataset.python = "ready";
  completeOfflineCopy();
}

export function startingNotice() {
  if (failure) return h("p.notice.bad", { key: "starting" }, say(`web.${failure}`), button(say("web.try_again"), startBehindProgress));
  const isFetching = fetched < 1;
  return (
    isStarting &&
    h("label.notice.starting", { key: "starting" }, say(isFetching ? "web.fetching" : "web.starting"), h("progress", { key: isFetching, ...(isFetching && { value: fetched }) }))
  );
}
