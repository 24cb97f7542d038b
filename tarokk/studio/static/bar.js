// The bar above a game or an evening. On a phone it is one row, and its tools wait in a menu.

import { h } from "./dom.js";
import { languageSwitch } from "./languages.js";
import { redraw, say, state } from "./state.js";
import { icon, iconButton } from "./widgets.js";

export function bar({ title, status, always, tools }) {
  return h(
    "header.bar",
    null,
    h("a.brand", { href: "#/", title: say("home"), "aria-label": say("home") }, icon("back"), h("span", null, "tarokk")),
    h("div.title", null, h("h1", null, title), status),
    always,
    iconButton("menu", say("menu"), () => redraw({ isMenuOpen: !state.isMenuOpen }), { class: "bare opens-menu", "aria-expanded": state.isMenuOpen }),
    h("div.tools", { key: "tools", class: state.isMenuOpen && "open" }, languageSwitch(), tools),
  );
}

const closeMenu = () => state.isMenuOpen && redraw({ isMenuOpen: false });

addEventListener("click", (event) => event.target.closest(".opens-menu") || closeMenu());
addEventListener("keydown", (event) => event.key === "Escape" && closeMenu());
