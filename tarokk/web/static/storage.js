// Tells the reader where their work lives, and lets them take it elsewhere.

import { h } from "../static/dom.js";
import { address, request } from "../static/server.js";
import { attempt, notify, redraw, say } from "../static/state.js";
import { button, icon, iconButton } from "../static/widgets.js";
import { whenStored } from "./answers.js";
import { downloadFrom } from "./downloads.js";
import { offlineCopy } from "./starting.js";

const TOLD = `told where work lives ${new URL("..", import.meta.url)}`;
const TIME_TO_READ = 12_000;

let isPersistent = await navigator.storage.persisted();
let hasAsked = false;
let isTelling = false;

/** Some browsers put the question to the reader, so it waits until there is something to keep. */
whenStored(async () => {
  if (isPersistent || hasAsked) return;
  hasAsked = true;
  isPersistent = await navigator.storage.persist();
  redraw();
});

function tell(isOn) {
  isTelling = isOn;
  redraw();
}

whenStored(() => {
  if (localStorage.getItem(TOLD)) return;
  localStorage.setItem(TOLD, "yes");
  tell(true);
  setTimeout(tell, TIME_TO_READ, false);
});

/** Shown once, since somebody who comes by a link may never see the foot of the first page. */
export function storageNotice() {
  return isTelling && h("p.notice", { key: "storage" }, say("web.storage.first"), iconButton("close", say("close"), () => tell(false)));
}

const restore = attempt(async ({ target }) => {
  const [file] = target.files;
  target.value = "";
  if (!file) return;
  const { message } = await (await request("web/work", { method: "PUT", body: file })).json();
  dispatchEvent(new Event("changedelsewhere"));
  notify(message);
});

export function storageSection() {
  return h(
    "section.storage",
    { key: "storage" },
    h("h2", null, say("web.storage.title")),
    h("p", null, say("web.storage.lead"), " ", say(isPersistent ? "web.storage.persistent" : "web.storage.evictable")),
    h(
      "ul.files",
      null,
      h("li", null, button([icon("download"), say("web.storage.download")], () => downloadFrom(address("web/work")))),
      h("li.upload", null, h("label", null, icon("upload"), say("web.storage.restore"), h("input.unseen", { type: "file", accept: ".zip", onchange: restore }))),
    ),
    h("p.hint", null, say(`web.offline.${offlineCopy}`), " ", h("a", { href: "licences.txt" }, say("web.licences"))),
  );
}
