// The control for each kind of single value and list. A kind that is not known here is typed as text.

import { h } from "../dom.js";
import { say, state } from "../state.js";
import { button, chooser, iconButton, select } from "../widgets.js";
import { deckPicture } from "./deck.js";
import { formulaAsRead, formulaAsWritten } from "./formulas.js";
import { choicesOf, holdsFacts, inside, inWords, LARGEST_OFFERED, localNumber, numbersBetween, pack, quantities, scorepadWord, wordingIn } from "./naming.js";
import { fold } from "./place.js";

// No card is written so.
const SELECTION = "{}";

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

/** A table of card values steps by halves if any of them has one. */
function countsInHalves(place) {
  const { values, inherited } = state.draft.form;
  const fellows = place.path.at(-2) === "cards" ? [values, inherited].flatMap((tree) => [...(inside(tree, place.path.slice(0, -1))?.values() ?? [])]) : [];
  return [...fellows, place.inherited ?? place.value].some((value) => /\.5$/.test(value));
}

/** Buttons that step the number in `box`, for as long as it holds just one. */
function stepped(place, label, { kind, least = -Infinity, most = Infinity }, box, isNumber = true) {
  const halves = kind === "number" && countsInHalves(place);
  const step = (direction) => () => {
    const box = document.getElementById(place.id);
    const [above, below = 1] = box.value.replace(",", ".").split("/");
    const stepped = (above / below || 0) + direction * (halves ? 0.5 : 1);
    const next = String(Number(Math.min(Math.max(stepped, least), most).toFixed(6)));
    box.value = localNumber(next);
    place.set(next);
  };
  const onkeydown = (event) => {
    if (isNumber) ({ ArrowUp: step(1), ArrowDown: step(-1) })[event.key]?.();
  };
  return h(
    "span.stepper",
    { onkeydown, class: !isNumber && "wide" },
    isNumber && iconButton("minus", say("form.less", { name: label }), step(-1), { tabindex: -1 }),
    box,
    isNumber && iconButton("plus", say("form.more", { name: label }), step(1), { tabindex: -1 }),
  );
}

function stepper(place, label) {
  const box = textBox(place, label, localNumber(asText(place.value)), { inputmode: place.field.least < 0 ? null : "decimal" });
  return stepped(place, label, place.field, box);
}

function menu(place, label, choices, { unchosen = say("form.nothing") }) {
  const mayBeEmpty = place.isOverride || place.field.default == null;
  const empty = { word: "", label: place.isOverride ? say("form.as_usual") : unchosen };
  return select(mayBeEmpty ? [empty, ...choices] : choices, asText(place.value), (word) => place.set(word), described(place, label));
}

function yesNo(place, label) {
  if (place.isOverride || place.field.optional) {
    const own = place.field.choices.length ? place.field.choices : ["yes", "no"].map((word) => ({ word, label: say(`form.${word}`) }));
    const choices = [{ word: "", label: say(place.isOverride ? "form.as_usual" : "form.choose") }, ...own];
    const value = { true: "yes", false: "no" }[place.value] ?? "";
    return select(choices, value, (word) => place.set(word && word === "yes"), described(place, label));
  }
  const onchange = (event) => place.set(event.target.checked);
  return h("input.switch", { type: "checkbox", role: "switch", checked: place.value === true, onchange, ...described(place, label) });
}

function formula(place, label, { placeholder, inSentence }) {
  const written = (box) => formulaAsWritten(quantities(), box.value);
  const insert = (word) => {
    const box = document.getElementById(place.id);
    const before = box.value.trim().replace(/^[01]$/, "");
    const joint = /[\p{L}\d)]$/u.test(before) ? " × " : " ";
    box.value = (before + joint + formulaAsRead(quantities(), word)).trim();
    box.focus();
    place.set(written(box));
  };
  const box = h("textarea", {
    rows: 1,
    placeholder,
    value: formulaAsRead(quantities(), localNumber(asText(place.value))),
    oninput: (event) => place.type(written(event.target)),
    onkeydown: (event) => {
      if (event.key === "Enter") event.preventDefault();
    },
    spellcheck: "false",
    autocapitalize: "off",
    ...described(place, label),
  });
  const isNumber = /^(-?\d+(\.\d+)?)?$/.test(asText(place.value));
  return h("span.formula", null, stepped(place, label, place.field, box, isNumber), chooser(say("form.quantity"), quantities(), insert, inSentence && "…"));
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

/** `selections` shows the items that are blocks of their own, and begins another. */
export function chips(place, { extras, selections, inSentence } = {}) {
  const { items } = place;
  const { item, kind, distinct } = place.field;
  const chip = (value, index) => {
    if (selections && value instanceof Map) return null;
    const name = inWords(item, value);
    return h("span.chip", null, name, iconButton("close", say("form.remove", { name }), () => place.include(value, false, index)));
  };
  const choices = choicesOf(item) ?? [...item.choices, ...numbersBetween(item.least, Math.min(item.most, LARGEST_OFFERED))];
  const offered = choices.filter(({ word }) => !(distinct || kind !== "list") || !items.includes(word));
  if (selections) offered.push({ word: SELECTION, label: say("form.selection") });
  const add = (word) => (word === SELECTION ? selections() : place.include(word, true));
  const more = inSentence && !items.length ? chooser(say("form.choose"), offered, add) : chooser(say("form.add"), offered, add, inSentence && "+");
  return h("div.chips", { key: "chips" }, items.map(chip), more, extras);
}

function cards(place) {
  const picture = fold(`picture ${place.dotted}`, [], place.field.common && !place.isOverride);
  const toggle = button(say(picture.isOpen ? "cards.hide" : "cards.show"), picture.toggle, { class: "link", "aria-expanded": picture.isOpen });
  return [picture.isOpen && deckPicture(place), chips(place, { extras: toggle })];
}

function list(place, label) {
  const { item, distinct } = place.field;
  const choices = choicesOf(item);
  // The suits of an auction are a ladder, so their order must show.
  if (choices) return distinct && ["word", "suit"].includes(item.kind) && place.dotted !== "auction.suits" ? switches(place, choices) : chips(place);
  // A comma with a space after it parts two numbers; one without is a decimal mark.
  const parting = item.kind === "number" ? /,\s+|,$|[;\s]+/ : item.kind === "whole" ? /[,;\s]+/ : /\s*[,;]\s*/;
  const oninput = (event) => {
    const items = event.target.value.split(parting).filter(Boolean);
    place.type(items.length ? items : "");
  };
  const shown = asList(place.value).map((one) => localNumber(holdsFacts(place.path) ? scorepadWord("answers", asText(one)) : asText(one)));
  const box = textBox(place, label, shown.join(shown.some((one) => one.includes(",")) ? "; " : ", "), { oninput });
  return stepped(place, label, item, box, ["number", "whole"].includes(item.kind) && shown.length < 2);
}

function deck(place, label) {
  const { suggestions } = place.field;
  const value = asText(place.latest);
  const own = !value || suggestions.some(({ word }) => word === value) ? [] : [{ word: value, label: value }];
  const one = ({ word, label }) => button(label, () => place.set(word), { key: word, "aria-pressed": word === value });
  return h("div.answers", { role: "group", id: place.id, "aria-label": label }, [...suggestions, ...own].map(one));
}

/** Choosing a rank at a place moves it there. */
function order(place) {
  const isInPlay = (rank) => pack().cards.some(({ code, in_play }) => in_play && code.slice(0, -1) === rank);
  const ranks = pack().ranks.filter(({ word }) => isInPlay(word));
  const written = asList(place.latest);
  const stated = written.filter((rank) => ranks.some(({ word }) => word === rank));
  const all = [...new Set([...stated, ...ranks.map(({ word }) => word)])];
  const moved = (rank, at) => all.filter((other) => other !== rank).toSpliced(at, 0, rank);
  const box = (rank, at) =>
    h("li", { key: at }, select(ranks, rank, (chosen) => place.set(moved(chosen, at)), { "aria-label": say("form.rank_place", { n: at + 1 }) }));
  const isStale = written.length > 0 && place.problems.length > 0;
  return [h("ol.order", { id: place.id }, all.map(box)), isStale && button(say("form.use_order"), () => place.set(all), { class: "link" })];
}

const CONTROLS = { number: stepper, whole: stepper, yes_no: yesNo, formula, text: wordings, cards, list, steps: list, deck, order };

export function control(place, label, options = {}) {
  const own = CONTROLS[place.field.kind];
  if (own) return own(place, label, options);
  const choices = choicesOf(place.field);
  return choices ? menu(place, label, choices, options) : textBox(place, label, asText(place.value));
}
