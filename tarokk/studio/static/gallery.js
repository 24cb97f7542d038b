// The first page: a game to start from, a file in the folder, or one to upload.

import { h } from "./dom.js";
import { host } from "./host.js";
import { languageSwitch } from "./languages.js";
import { newGameTile } from "./new_game.js";
import { tellOtherTabs } from "./opening.js";
import { eveningList } from "./scorepad/list.js";
import { ask, request } from "./server.js";
import { attempt, redraw, say, state } from "./state.js";
import { button, cardPicture, closeDialog, dialog, icon, iconButton, when } from "./widgets.js";

const LATEST_EVENINGS = 4;

const lookInFolder = attempt(async () => redraw({ folder: await ask("folder") }));

addEventListener("changedelsewhere", () => document.querySelector(".start") && lookInFolder());

/** The games are shown without waiting for the folder. */
export async function openGallery() {
  const { language } = state;
  if (state.gallery?.language !== language) state.gallery = { language, ...(await ask("gallery")) };
  redraw({ dialog: null });
  lookInFolder();
}

const openFile = attempt(async (file) => {
  location.hash = `#/${(await ask("drafts", { file })).id}/book`;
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
    tellOtherTabs();
    await lookInFolder();
  });
  return dialog(
    say("start.discard"),
    discard,
    h("p", null, say("start.discard_sure", { file: draft.title })),
    h("div.actions", null, button(say("cancel"), closeDialog), h("button.primary", null, say("start.discard"))),
  );
}

function game(variant) {
  const fan = variant.cards.map((card, index) =>
    h("span", { style: `--turn: ${index - (variant.cards.length - 1) / 2}` }, cardPicture(card)),
  );
  const link = (tab) => `#/games/${encodeURIComponent(variant.id)}/${tab}`;
  const way = (tab, action) => h("a", { href: link(tab), "aria-label": say("start.for_game", { action, game: variant.title }) }, action);
  return h(
    "li.game",
    { key: variant.id },
    h("span.fan", { "aria-hidden": true }, fan),
    h("a.name", { href: link("book") }, variant.title),
    h("span.facts", null, variant.facts),
    h("span.about", null, variant.about),
    h("div.ways", null, way("book", say("start.read")), way("play", say("tab.play")), way("score", say("tab.score")), way("rules", say("start.change"))),
  );
}

/** The games come in the order of their shelves. */
function shelves(variants) {
  const titles = [...new Set(variants.map((variant) => variant.shelf))];
  return titles.map((title) =>
    h(
      "div.shelf",
      { key: title },
      h("h3", null, title),
      h("ul.games", null, variants.filter((variant) => variant.shelf === title).map(game)),
    ),
  );
}

function unfinished(drafts) {
  const row = (draft) =>
    h(
      "li",
      { key: draft.id },
      h("a", { href: `#/${draft.id}` }, icon("file"), h("span", null, draft.title, when(draft.changed))),
      iconButton("close", `${say("start.discard")}: ${draft.title}`, () => redraw({ dialog: () => discardDialog(draft) })),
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
      files.map((file) => h("li", { key: file }, button([icon("file"), file], () => openFile(file)))),
      h("li.upload", null, h("label", null, icon("upload"), say("start.upload"), h("input.unseen", { type: "file", onchange: chosen }))),
    ),
  );
}

export function galleryPage() {
  const { gallery, folder } = state;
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
      folder?.evenings.length > 0 && h("section", { key: "evenings" }, h("h2", null, say("start.evenings")), eveningList(folder.evenings.slice(0, LATEST_EVENINGS))),
      folder?.drafts.length > 0 && unfinished(folder.drafts),
      h("section", { key: "games" }, h("h2", null, say("start.games")), newGameTile(), shelves(gallery.variants)),
      folder && ownFiles(folder),
      folder?.evenings.length > LATEST_EVENINGS && h("section", { key: "earlier" }, h("h2", null, say("start.earlier_evenings")), eveningList(folder.evenings.slice(LATEST_EVENINGS))),
      host.underGallery(),
    ),
  );
}
