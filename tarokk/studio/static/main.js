// Follows the address: the gallery at #/, a game as it is at #/games/ID/TAB, a draft at #/ID/TAB,
// and an evening at #/evenings/FILE.

import { h, patch } from "./dom.js";
import { isPending, sendWhatWasLeft } from "./edits.js";
import { galleryPage, openGallery } from "./gallery.js";
import { host } from "./host.js";
import { loadInterface } from "./languages.js";
import { closeRules, openRules } from "./opening.js";
import { outbox } from "./outbox.js";
import { closeEvening, eveningPage, openEvening } from "./scorepad/evening.js";
import { pathOf } from "./server.js";
import { attempt, notify, paintWith, redraw, say, state } from "./state.js";
import { studioPage } from "./studio.js";
import { working } from "./trying.js";
import { iconButton } from "./widgets.js";

function notices() {
  const { notice, offline, trouble } = state;
  return h(
    "div.notices",
    { key: "notices", role: "status" },
    offline && h("p.notice.bad", { key: "offline" }, say(outbox.length ? "offline_edits" : "offline")),
    trouble && h("p.notice.bad", { key: "trouble" }, trouble),
    host.notices(),
    notice &&
      h(
        "p.notice",
        { class: notice.kind },
        notice.text,
        iconButton("close", say("close"), () => redraw({ notice: null })),
      ),
  );
}

function page() {
  if (state.draft) return studioPage();
  if (state.evening) return eveningPage();
  return state.gallery && !location.hash.split("/")[1] ? galleryPage() : working();
}

function paint() {
  document.title = `${(state.draft ?? state.evening)?.title ?? say("name")} · tarokk`;
  patch(document.getElementById("page"), [page(), state.dialog?.(), notices()], isPending());
}

async function open({ afresh }) {
  const steps = location.hash.split("/").slice(1);
  const [shelf, id, tab] = ["games", "evenings"].includes(steps[0]) ? steps : ["drafts", ...steps];
  if (!id || shelf === "evenings") closeRules();
  if (id && shelf === "evenings") return openEvening(decodeURIComponent(id));
  closeEvening();
  if (!id) return openGallery();
  state.tab = tab ?? (shelf === "games" ? "book" : "rules");
  if (state.draft && `${shelf}/${id}` === pathOf(state.draft) && !afresh) return redraw();
  await openRules(`${shelf}/${id}`);
}

let isBehind = false;

async function follow({ afresh = false } = {}) {
  try {
    isBehind = false;
    await open({ afresh });
  } catch (failure) {
    if (!failure.isWorded) throw failure;
    isBehind = failure.code === "offline";
    if (isBehind) return;
    notify(failure.message, "bad");
    location.replace("#/");
  }
}

await loadInterface();
paintWith(paint);
addEventListener("hashchange", () => follow());
addEventListener("backonline", () => isBehind && follow({ afresh: true }));
addEventListener(
  "languagechosen",
  attempt(async () => {
    await loadInterface();
    await follow({ afresh: true });
  }),
);
await follow();
sendWhatWasLeft();
