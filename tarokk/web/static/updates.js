// A new version waits, complete, beside the old one. It takes over when that interrupts nobody, or when asked to.

import { h } from "../static/dom.js";
import { settled } from "../static/edits.js";
import { redraw, say } from "../static/state.js";
import { button, iconButton } from "../static/widgets.js";
import { askKeeper } from "./keeper.js";

const TIME_TO_TAKE_OVER = 5000;

const registration = await navigator.serviceWorker.ready;
let isPutOff = false;

async function takeOver() {
  await settled();
  if (registration.waiting) askKeeper("takeOver", null, registration.waiting);
}

export async function watchForUpdates(isAlone) {
  // Every tab follows, since the old version's files are about to go. Edits on their way outlive a reload.
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  const watch = () => registration.installing?.addEventListener("statechange", () => redraw());
  registration.addEventListener("updatefound", watch);
  watch();
  // An app on a home screen is seldom loaded afresh. Without a network the look fails, which is no news.
  const look = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  look();
  if (!isAlone || !registration.waiting) return;
  await takeOver();
  await new Promise((resolve) => setTimeout(resolve, TIME_TO_TAKE_OVER));
}

export function updateNotice() {
  const putOff = () => {
    isPutOff = true;
    redraw();
  };
  return (
    registration.waiting &&
    !isPutOff &&
    h("p.notice", { key: "update" }, say("web.update"), button(say("web.update_now"), takeOver), iconButton("close", say("close"), putOff))
  );
}
