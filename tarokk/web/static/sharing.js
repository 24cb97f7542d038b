// A link that carries a rule file in its fragment, which browsers send to no server.

import { h } from "../static/dom.js";
import { settled } from "../static/edits.js";
import { linkTo } from "../static/opening.js";
import { ask, request } from "../static/server.js";
import { attempt, notify, redraw, say, state } from "../static/state.js";
import { button, closeDialog, dialog } from "../static/widgets.js";
import { download } from "./downloads.js";

const MARK = "#rules=";
// Some forums and chat programs cut a longer link.
const LONG = 2000;

function shareDialog(link, refusal) {
  const { is_draft, proposed_file, text, title } = state.draft;
  const copy = async () => {
    document.querySelector("dialog textarea").select();
    await navigator.clipboard.writeText(link);
    closeDialog();
    notify(say("web.share.copied"));
  };
  // Closing the system's sheet counts as a failure.
  const send = () => navigator.share({ title, url: link }).catch(() => {});
  return dialog(
    say("web.share.title"),
    () => copy().catch(() => {}),
    refusal
      ? h("p.problem.error", { role: "alert" }, refusal.message)
      : [
          h("p", null, say("web.share.lead")),
          h("textarea.shared-link", { value: link, readonly: true, rows: 4, "aria-label": say("web.share.link"), onfocus: ({ target }) => target.select() }),
          link.length > LONG && h("p.problem.warning", null, say("web.share.long")),
        ],
    h(
      "div.actions",
      null,
      button(say("close"), closeDialog),
      is_draft && button(say("web.share.file"), () => download(proposed_file, new Blob([text], { type: "application/yaml" }))),
      link && navigator.share && button(say("web.share.send"), send),
      link && h("button.primary", null, say("web.share.copy")),
    ),
  );
}

/** A game of the site's own needs no more than its address. */
async function fragment() {
  const { is_draft, file, text, valid } = state.draft;
  return is_draft ? MARK + (await ask("web/links", { name: file, text, valid })).packed : linkTo("book");
}

async function share() {
  await settled();
  try {
    const link = new URL(await fragment(), new URL("..", import.meta.url)).href;
    redraw({ dialog: () => shareDialog(link) });
  } catch (refusal) {
    if (!refusal.isWorded) throw refusal;
    redraw({ dialog: () => shareDialog(null, refusal) });
  }
}

export const shareButton = () => button(say("web.share"), share, { key: "share", class: "share" });

/** The link stays in the address until its rules are stored, so a reload meanwhile loses nothing. */
const openLink = attempt(async () => {
  if (!location.hash.startsWith(MARK)) return;
  const { hash } = location;
  notify(say("web.share.opening"));
  const { name, text, draft } = await ask("web/links/opened", { packed: hash.slice(MARK.length) });
  const id = draft ?? (await (await request("uploads", { method: "PUT", body: text, query: { name } })).json()).id;
  redraw({ notice: null });
  if (location.hash === hash) location.replace(`#/${id}/book`);
});

export function followLinks() {
  addEventListener("hashchange", openLink);
  return openLink;
}
