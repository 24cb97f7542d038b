// The evenings in the folder.

import { h } from "../dom.js";
import { state } from "../state.js";
import { icon, when } from "../widgets.js";

export const eveningLink = (file) => `#/evenings/${encodeURIComponent(file)}`;

export function eveningList(evenings) {
  const row = ({ file, game, names, changed }) => {
    const title = state.gallery?.variants.find(({ id }) => id === game)?.title ?? game;
    const words = h("span", null, state.draft ? "" : `${title} · `, names.join(", "), when(changed));
    return h("li", { key: file }, h("a", { href: eveningLink(file) }, icon("file"), words));
  };
  return h("ul.files", null, evenings.map(row));
}
