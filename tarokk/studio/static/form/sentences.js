// Steps, conditions, quantities, duties and combinations: a sentence for each part in use, and a menu of the rest.

import { h } from "../dom.js";
import { say, state } from "../state.js";
import { button, chooser, icon, iconButton, select } from "../widgets.js";
import { chips, control } from "./controls.js";
import { notes, ownProblems, resetButton } from "./fields.js";
import { entryTitle, rowChoices } from "./naming.js";
import { removedRows } from "./tables.js";

const IN_SENTENCE = { compact: true, inSentence: true };
const SLOT = /\{(\w+)\}/g;
// These say something even with no parts, so choosing one from the menu writes it.
const FIRST_VALUES = { move: { cards: "1" }, declare: {} };

const slotsIn = (template) => [...template.matchAll(SLOT)].map(([, name]) => name);
const withBlanks = (template) => template.replace(SLOT, "…");
const isFlag = ({ kind, phrase }) => kind === "yes_no" && !slotsIn(phrase).length;

/** The template's words, with a control in the place of each slot. */
function filled(template, slot) {
  const piece = (text, index) => (index % 2 ? h("div.slot", { key: text }, slot(text)) : text.trim() && h("span", { key: index }, text.trim()));
  return h("div.words", null, template.split(SLOT).map(piece));
}

function line(place, words, { remove, below, key = place.dotted, remarks = notes(place, place.field.label) } = {}) {
  const isMarked = place.isChanged && !place.isInNewEntry && !below;
  return h(
    "li.phrase",
    { key, "data-setting": place.dotted, class: isMarked && "changed" },
    words,
    remove && iconButton("close", say("form.remove", { name: place.field.label }), remove),
    below && h("div.below", null, below),
    remarks,
  );
}

function removal(place) {
  return () => {
    if (place.written !== undefined) place.send("remove");
    place.begin(false);
  };
}

/** The blocks among a list's items, and one more if it has been begun. */
function blocksIn(place, item) {
  const items = Array.isArray(place.written) ? place.written : [];
  const at = (index) => place.child({ ...item, label: place.field.label }, String(index));
  const next = at(items.length);
  // Once written, an item is no longer just begun, and must not come back empty when it is removed.
  items.forEach((_, index) => state.folds.delete(`begun ${at(index).dotted}`));
  const isNextShown = next.isBegun || (!items.length && place.field.kind === "list");
  const shown = [...items.flatMap((value, index) => (value instanceof Map ? at(index) : [])), ...(isNextShown ? [next] : [])];
  const remove = (one) => () => {
    if (one.written !== undefined) one.send("remove");
    // The places of the later items change, and with them what has been begun there.
    place.begin();
  };
  const block = (one) => {
    const name = say("form.row", { n: Number(one.path.at(-1)) + 1 });
    // A block of one sentence goes with that sentence.
    const hasOwnButton = one.keys.length !== 1 || one.field.opening;
    return h("div.item", { key: one.dotted }, sentences(one), hasOwnButton && iconButton("close", say("form.remove", { name }), remove(one)));
  };
  return { views: shown.map(block), another: () => next.begin(), isNextShown };
}

/** A sentence for each row of a table of numbers, such as the quantities under `at_least`. */
function rowLines(place) {
  const { phrase, entry, label } = place.field;
  const choices = rowChoices(place).map((choice) => ({ ...choice, label: choice.label[0].toLocaleUpperCase(document.documentElement.lang) + choice.label.slice(1) }));
  const free = (own) => choices.filter(({ word }) => word === own || !place.keys.includes(word));
  const row = (key) => {
    const inner = place.child({ ...entry, label }, key);
    const rename = (word) => {
      place.child(entry, word).set(inner.latest);
      inner.send("remove");
    };
    const slot = (name) => (name === "key" ? select(free(key), key, rename, { "aria-label": label }) : control(inner, label, IN_SENTENCE));
    return line(inner, filled(phrase, slot), { remove: () => inner.send("remove") });
  };
  const add = (word) => {
    place.child(entry, word).set("1");
    place.begin(false);
  };
  const blank = (name) => (name === "key" ? chooser(say("form.choose"), free(), add) : "…");
  const begun = place.isBegun && line(place, filled(phrase, blank), { remove: () => place.begin(false), remarks: null });
  return [place.keys.map(row), begun, ownProblems(place).map((problem) => h("li", null, problem))];
}

function phraseLine(place) {
  const { phrase, kind, item, entry, fields, label, required } = place.field;
  const remove = !required && removal(place);
  if (entry) return rowLines(place);
  if (isFlag(place.field)) return line(place, filled(phrase), { remove });
  const heading = filled(phrase.replace("{value}", ""));
  if (fields) return line(place, heading, { remove, below: kind === "entries" ? sentenceEntries(place) : sentences(place), remarks: ownProblems(place) });
  if (item?.block) {
    const { views, another, isNextShown } = blocksIn(place, item);
    return line(place, heading, { remove, below: [views, !isNextShown && button([icon("plus"), say("form.another")], another, { class: "link", key: "another" })] });
  }
  if (kind === "cards") {
    const { views, another } = blocksIn(place, { kind: "section", block: "selection" });
    return line(place, filled(phrase, () => chips(place, { ...IN_SENTENCE, selections: another })), { remove, below: views.length > 0 && views });
  }
  return line(place, filled(phrase, () => (item ? chips(place, IN_SENTENCE) : control(place, label, { ...IN_SENTENCE, unchosen: say("form.choose") }))), { remove });
}

/** The parts that a block always has, as one sentence. */
function openingLine(place, parts) {
  const wording = { at: { unchosen: say("form.after_previous") }, cards: { placeholder: say("form.all_cards") } };
  const slot = (key) => {
    const part = parts.find(({ field }) => field.key === key);
    return h("div.slot", { "data-setting": part.dotted }, control(part, part.field.label, { ...IN_SENTENCE, ...wording[key] }));
  };
  return h("li.phrase", { key: "opening" }, filled(place.field.opening, slot), parts.map((part) => notes(part, part.field.label)));
}

function isShown(place) {
  const { field, written, isBegun } = place;
  if (isFlag(field)) return written !== undefined && (written !== field.default || place.isOverride);
  return written !== undefined || isBegun || (field.required && !place.isOverride);
}

function choose(place) {
  const { key, fields } = place.field;
  if (isFlag(place.field)) place.set(!place.field.default);
  else if (fields && key in FIRST_VALUES) place.set(FIRST_VALUES[key]);
  else place.begin();
}

const takenOut = (place) =>
  h("li.was.gone", { key: `gone ${place.dotted}` }, h("s", null, withBlanks(place.field.phrase)), " ", resetButton(place, place.field.label));

export function sentences(place) {
  const { fields, opening, menu } = place.field;
  const all = fields.map((field) => place.child(field));
  const opens = ({ field }) => slotsIn(opening).includes(field.key);
  const parts = all.filter((part) => !opens(part));
  const [names, others] = [true, false].map((isName) => parts.filter((part) => isShown(part) && (part.field.key === "name") === isName));
  const offered = parts.filter((part) => !isShown(part) || (part.field.entry && !part.isBegun));
  const choices = offered.map(({ field }) => ({ word: field.key, label: withBlanks(field.phrase) }));
  choices.sort((one, other) => (one.word === "name") - (other.word === "name"));
  return h(
    "ul.sentences",
    { key: "sentences" },
    names.map(phraseLine),
    opening && openingLine(place, all.filter(opens)),
    others.map(phraseLine),
    parts.filter((part) => !isShown(part) && part.isChanged && part.inherited !== undefined).map(takenOut),
    choices.length > 0 && h("li.menu", { key: "menu" }, chooser(menu, choices, (key) => choose(parts.find(({ field }) => field.key === key)))),
  );
}

export function sentenceEntries(place) {
  const { starters, start } = place.field;
  const card = (key, index) => {
    const entry = place.child({ ...place.field, kind: "section" }, key);
    const name = entryTitle(entry.path);
    const move = (direction, isLast) =>
      !isLast && iconButton(direction, say(`form.${direction}`, { name }), () => entry.send("move", { up: direction === "up" }));
    return h(
      "div.entry",
      { key, "data-setting": entry.dotted, role: "group", "aria-label": name, class: entry.isChanged && entry.inherited === undefined && "changed" },
      h("div.heading", null, h("strong", null, name), move("up", index === 0), move("down", index === place.keys.length - 1), iconButton("close", say("form.remove", { name }), removal(entry))),
      sentences(entry),
      ownProblems(entry),
    );
  };
  return [place.keys.map(card), removedRows(place, (key) => entryTitle([...place.path, key])), chooser(start, starters, (value) => place.send("start", { value }))];
}
