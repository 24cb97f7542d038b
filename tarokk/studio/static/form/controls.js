// The control for each kind of single value and list. A kind that is not known here is typed as text.

import { h } from "../dom.js";
import { say, state } from "../state.js";
import { button, chooser, iconButton, select } from "../widgets.js";
import { deckPicture } from "./deck.js";
import { formulaAsRead, formulaAsWritten } from "./formulas.js";
import { choicesOf, holdsFacts, inWords, localNumber, scorepadWord, wordingIn } from "./naming.js";
import { fold } from "./place.js";

const asText = (value) => (typeof value === "string" ? value : "");
const asList = (value) => (Array.isArray(value) ? value : []);

function described(place, label) {
  const isWrong = place.problems.some(({ severity }) => severity === "error");
  return { id: place.id, "aria-label": label, "aria-invalid": isWrong || null, "aria-describedby": `${place.id}-notes` };
}

function textBox(place, label, value, props = {}) {
  const oninput = (event) => place.type(event.target.value);
  return h("input", { type: "text", value, oninput, autocomplete: "off", ...described(place, label), ...props });
}

function stepper(place, label) {
  const { kind, least, most } = place.field;
  const halves = kind === "number" && (place.path.includes("cards") || /\.5$/.test(place.inherited ?? place.value));
  const step = (direction) => () => {
    const box = document.getElementById(place.id);
    const [above, below = 1] = box.value.replace(",", ".").split("/");
    const stepped = (above / below || 0) + direction * (halves ? 0.5 : 1);
    const next = String(Number(Math.min(Math.max(stepped, least), most).toFixed(6)));
    box.value = localNumber(next);
    place.set(next);
  };
  const onkeydown = (event) => ({ ArrowUp: step(1), ArrowDown: step(-1) })[event.key]?.();
  return h(
    "span.stepper",
    null,
    iconButton("minus", say("form.less", { name: label }), step(-1), { tabindex: -1 }),
    textBox(place, label, localNumber(asText(place.value)), { onkeydown, inputmode: least < 0 ? null : "decimal" }),
    iconButton("plus", say("form.more", { name: label }), step(1), { tabindex: -1 }),
  );
}

function menu(place, label, choices) {
  const mayBeEmpty = place.isOverride || place.field.default == null;
  const empty = { word: "", label: say(place.isOverride ? "form.as_usual" : "form.nothing") };
  return select(mayBeEmpty ? [empty, ...choices] : choices, asText(place.value), (word) => place.set(word), described(place, label));
}

function yesNo(place, label) {
  if (place.isOverride) {
    const choices = ["", "yes", "no"].map((word) => ({ word, label: say(`form.${word || "as_usual"}`) }));
    const value = { true: "yes", false: "no" }[place.value] ?? "";
    return select(choices, value, (word) => place.set(word && word === "yes"), described(place, label));
  }
  const onchange = (event) => place.set(event.target.checked);
  return h("input.switch", { type: "checkbox", role: "switch", checked: place.value === true, onchange, ...described(place, label) });
}

function formula(place, label) {
  const written = (box) => formulaAsWritten(place.field, box.value);
  const insert = (word) => {
    const box = document.getElementById(place.id);
    const before = box.value.trim().replace(/^0$/, "");
    const joint = /[\p{L}\d)]$/u.test(before) ? " × " : " ";
    box.value = (before + joint + formulaAsRead(place.field, word)).trim();
    box.focus();
    place.set(written(box));
  };
  const box = h("textarea", {
    rows: 1,
    value: formulaAsRead(place.field, localNumber(asText(place.value))),
    oninput: (event) => place.type(written(event.target)),
    onkeydown: (event) => {
      if (event.key === "Enter") event.preventDefault();
    },
    spellcheck: "false",
    autocapitalize: "off",
    ...described(place, label),
  });
  return h("span.formula", null, box, chooser(say("form.quantity"), place.field.quantities, insert));
}

function wordings(place, label, { compact }) {
  const isLong = !compact && place.path.at(-1) !== "name";
  const box = (code) => {
    let inLanguage = place.child(place.field, code);
    if (inLanguage.own instanceof Map) inLanguage = inLanguage.child(place.field, "one");
    const language = state.interface.languages.find((one) => one.code === code).name;
    const props = {
      value: wordingIn(place.value, code),
      lang: code,
      oninput: (event) => inLanguage.type(event.target.value),
      "aria-label": `${label} (${language})`,
    };
    return h("label.wording", null, h("span", { "aria-hidden": true }, code), isLong ? h("textarea", { rows: 2, ...props }) : h("input", { type: "text", ...props }));
  };
  return h("span.wordings", null, state.interface.book_languages.map(box));
}

function switches(place, choices) {
  const onchange = (event) => place.include(event.target.name, event.target.checked);
  const row = ({ word, label }) =>
    h("label", { key: word }, h("input.switch", { type: "checkbox", role: "switch", name: word, checked: place.items.includes(word) }), label);
  return h("div.switches", { onchange, class: place.field.item.kind }, choices.map(row));
}

function chips(place, ...extras) {
  const { items } = place;
  const { item, kind, distinct } = place.field;
  const chip = (value, index) => {
    const name = inWords(item, value);
    return h("span.chip", null, name, iconButton("close", say("form.remove", { name }), () => place.include(value, false, index)));
  };
  const offered = choicesOf(item).filter(({ word }) => !(distinct || kind !== "list") || !items.includes(word));
  return h("div.chips", { key: "chips" }, items.map(chip), chooser(say("form.add"), offered, (word) => place.include(word, true)), extras);
}

function cards(place) {
  const picture = fold(`picture ${place.dotted}`, [], place.field.common && !place.isOverride);
  const toggle = button(say(picture.isOpen ? "cards.hide" : "cards.show"), picture.toggle, { class: "link", "aria-expanded": picture.isOpen });
  return [picture.isOpen && deckPicture(place), chips(place, toggle)];
}

function list(place, label) {
  const { item, distinct } = place.field;
  const choices = choicesOf(item);
  if (choices) return distinct && ["word", "suit"].includes(item.kind) ? switches(place, choices) : chips(place);
  // A comma with a space after it parts two numbers; one without is a decimal mark.
  const parting = item.kind === "number" ? /,\s+|,$|[;\s]+/ : item.kind === "whole" ? /[,;\s]+/ : /\s*[,;]\s*/;
  const oninput = (event) => {
    const items = event.target.value.split(parting).filter(Boolean);
    place.type(items.length ? items : "");
  };
  const shown = asList(place.value).map((one) => localNumber(holdsFacts(place.path) ? scorepadWord("answers", asText(one)) : asText(one)));
  return textBox(place, label, shown.join(shown.some((one) => one.includes(",")) ? "; " : ", "), { oninput });
}

const CONTROLS = { number: stepper, whole: stepper, yes_no: yesNo, formula, text: wordings, cards, list, steps: list };

export function control(place, label, options = {}) {
  const own = CONTROLS[place.field.kind];
  if (own) return own(place, label, options);
  const choices = choicesOf(place.field);
  return choices ? menu(place, label, choices) : textBox(place, label, asText(place.value));
}
