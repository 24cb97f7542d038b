// Follows the address: the gallery at #/, and a draft at #/ID/TAB.

import { h, patch } from "./dom.js";
import { isPending, openDraft, settled } from "./edits.js";
import { galleryPage } from "./gallery.js";
import { host } from "./host.js";
import { ask } from "./server.js";
import { attempt, notify, paintWith, redraw, say, state } from "./state.js";
import { studioPage } from "./studio.js";
import { iconButton, loadInterface } from "./widgets.js";

function notices() {
  const { notice, offline } = state;
  return h(
    "div.notices",
    { key: "notices", role: "status" },
    offline && h("p.notice.bad", { key: "offline" }, say("offline_edits")),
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

function paint() {
  document.title = `${state.draft?.title ?? say("name")} · tarokk`;
  const page = state.draft ? studioPage() : state.gallery && galleryPage();
  patch(document.getElementById("page"), [page, state.dialog?.(), notices()], isPending());
}

async function follow({ afresh = false } = {}) {
  const [, id, tab = "rules"] = location.hash.split("/");
  state.tab = tab;
  if (id && id === state.draft?.id && !afresh) return redraw();
  await settled();
  if (!id) return redraw({ gallery: await ask("gallery"), draft: null, dialog: null });
  try {
    await openDraft(encodeURIComponent(id));
  } catch (failure) {
    if (!failure.isWorded) throw failure;
    notify(failure.message, "bad");
    location.replace("#/");
  }
}

await loadInterface();
paintWith(paint);
addEventListener("hashchange", attempt(follow));
addEventListener(
  "languagechosen",
  attempt(async () => {
    await loadInterface();
    await follow({ afresh: true });
  }),
);
attempt(follow)();
