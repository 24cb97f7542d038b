// The first page: a game to start from, a file in the folder, or one to upload.

import { h } from "./dom.js";
import { host } from "./host.js";
import { ask, request } from "./server.js";
import { attempt, redraw, say, state } from "./state.js";
import { button, cardPicture, closeDialog, dialog, icon, iconButton, languageSwitch } from "./widgets.js";

const begin = attempt(async (from) => {
  location.hash = `#/${(await ask("drafts", from)).id}`;
});

const upload = attempt(async (file) => {
  if (!file) return;
  const response = await request("uploads", { method: "PUT", body: file, query: { name: file.name } });
  location.hash = `#/${(await response.json()).id}`;
});

function discardDialog(draft) {
  const discard = attempt(async () => {
    closeDialog();
    await request(`drafts/${draft.id}`, { method: "DELETE" });
    redraw({ gallery: await ask("gallery") });
  });
  return dialog(
    say("start.discard"),
    discard,
    h("p", null, say("start.discard_sure", { file: draft.file })),
    h("div.actions", null, button(say("cancel"), closeDialog), h("button.primary", null, say("start.discard"))),
  );
}

function game(variant) {
  const fan = variant.cards.map((card, index) =>
    h("span", { style: `--turn: ${index - (variant.cards.length - 1) / 2}` }, cardPicture(card)),
  );
  const cover = [
    h("span.fan", { "aria-hidden": true }, fan),
    h("strong", null, variant.title),
    h("span.facts", null, variant.facts),
    h("span.about", null, variant.about),
  ];
  return h("li", null, button(cover, () => begin({ variant: variant.id }), { class: "game" }));
}

function unfinished(drafts) {
  const row = (draft) =>
    h(
      "li",
      { key: draft.id },
      h("a", { href: `#/${draft.id}` }, icon("file"), draft.file),
      iconButton("close", `${say("start.discard")}: ${draft.file}`, () => redraw({ dialog: () => discardDialog(draft) })),
    );
  return h("section", { key: "drafts" }, h("h2", null, say("start.drafts")), h("ul.files", null, drafts.map(row)));
}

function ownFiles({ files, folder }) {
  const chosen = (event) => {
    upload(event.target.files[0]);
    event.target.value = "";
  };
  return h(
    "section",
    { key: "files" },
    h("h2", null, say("start.files")),
    h("p.hint", null, say(files.length ? "start.folder" : "start.no_files", { folder })),
    h(
      "ul.files",
      null,
      files.map((file) => h("li", { key: file }, button([icon("file"), file], () => begin({ file })))),
      h("li.upload", null, h("label", null, icon("upload"), say("start.upload"), h("input.unseen", { type: "file", onchange: chosen }))),
    ),
  );
}

export function galleryPage() {
  const { gallery } = state;
  const dropped = (event) => {
    event.preventDefault();
    upload(event.dataTransfer.files[0]);
  };
  return h(
    "div.start",
    { key: "start", ondragover: (event) => event.preventDefault(), ondrop: dropped },
    h("header.bar", null, h("span.brand", null, "tarokk"), h("span.title", null, say("name")), languageSwitch()),
    h(
      "main",
      null,
      h("h1", null, say("start.heading")),
      h("p.lead", null, say("start.lead")),
      gallery.drafts.length > 0 && unfinished(gallery.drafts),
      h("section", { key: "games" }, h("h2", null, say("start.games")), h("ul.games", null, gallery.variants.map(game))),
      ownFiles(gallery),
      host.underGallery(),
    ),
  );
}
