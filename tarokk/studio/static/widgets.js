// Small pieces that every part of the page uses.

import { h } from "./dom.js";
import { redraw } from "./state.js";

const ICONS = {
  undo: "M8 5 4 9l4 4M4 9h9a5 5 0 0 1 0 10h-3",
  redo: "m16 5 4 4-4 4M20 9h-9a5 5 0 0 0 0 10h3",
  close: "m6 6 12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  up: "M12 19V5m-6 6 6-6 6 6",
  down: "M12 5v14m-6-6 6 6 6-6",
  back: "m15 6-6 6 6 6",
  fold: "m9 6 6 6-6 6",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  upload: "M12 16V5m-5 4 5-5 5 5M5 20h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  file: "M7 3h7l4 4v14H7zM14 3v4h4",
};

export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true, class: `${name}-icon` }, h("path", { d: ICONS[name] }));
}

export function button(label, onclick, props = {}) {
  return h("button", { type: "button", onclick, ...props }, label);
}

export function iconButton(name, label, onclick, props = {}) {
  return button(icon(name), onclick, { class: "bare", key: name, title: label, "aria-label": label, ...props });
}

/** `choices` are {word, label}, and may name a `group`. A value that is none of them is still shown. */
export function select(choices, value, onchoose, props = {}) {
  const all = choices.some(({ word }) => word === value) ? choices : [{ word: value, label: value }, ...choices];
  const option = ({ word, label }) => h("option", { value: word, key: word }, label);
  return h(
    "select",
    { value, onchange: (event) => onchoose(event.target.value, event.target), ...props },
    [...Map.groupBy(all, ({ group }) => group)].map(([label, some]) => (label ? h("optgroup", { label, key: label }, some.map(option)) : some.map(option))),
  );
}

/** A menu that does something with a choice, and goes back to its prompt, or to a `sign` that stands for it. */
export function chooser(prompt, choices, onchoose, sign = "") {
  const chosen = (word, menu) => {
    menu.value = "";
    if (word) onchoose(word);
  };
  return select([{ word: "", label: sign || prompt }, ...choices], "", chosen, { class: "chooser", title: sign && prompt, "aria-label": prompt });
}

export function segments(label, choices, value, onchoose) {
  return h(
    "div.segments",
    { role: "group", "aria-label": label, key: label },
    choices.map((choice) =>
      button(choice.label, () => onchoose(choice.word), { "aria-pressed": choice.word === value, lang: choice.lang }),
    ),
  );
}

export function when(seconds) {
  const date = new Date(seconds * 1000);
  return h("time.hint", { datetime: date.toISOString() }, date.toLocaleString(document.documentElement.lang, { dateStyle: "long", timeStyle: "short" }));
}

export function cardPicture(card) {
  return h("img", { src: card.picture, alt: card.name, width: 60, height: 96, draggable: "false" });
}

/** For a row of buttons with one stop for the Tab key: arrows move within it. */
export function arrowsMove(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 }[event.key];
  const all = [...event.currentTarget.querySelectorAll("button:not(:disabled)")];
  const next = { Home: all[0], End: all.at(-1) }[event.key] ?? all[all.indexOf(event.target) + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

export function dialog(title, onsubmit, ...content) {
  const close = () => redraw({ dialog: null });
  const submit = (event) => {
    event.preventDefault();
    onsubmit(event.target.elements);
  };
  return h(
    "dialog",
    { "aria-labelledby": "dialog-title", onclose: close, after: (node, isNew) => isNew && node.showModal() },
    h("form", { onsubmit: submit }, h("h2", { id: "dialog-title" }, title), content),
  );
}

export function closeDialog() {
  document.querySelector("dialog")?.close();
}
