// The words that a field offers, and a value told in words.

import { say, state } from "../state.js";
import { formulaAsRead } from "./formulas.js";

export const pack = () => state.draft.form.pack;

const cardChoices = (cards) => cards.map(({ code, name, usual }) => ({ word: code, label: name, usual }));
const inPlay = () => cardChoices(pack().cards.filter((card) => card.in_play));

export const inside = (tree, path) => path.reduce((value, key) => (value instanceof Map ? value.get(key) : undefined), tree);

/** A row with no name goes by its key, unless that is somebody else's English: then by its number. */
export function entryTitle(path) {
  const { values, inherited } = state.draft.form;
  const { language } = state.interface;
  const [key, holder] = [path.at(-1), inside(values, path) === undefined ? inherited : values];
  const name = wordingIn(inside(holder, [...path, "name"]), language);
  const rows = inside(holder, path.slice(0, -1));
  const isAuthors = inherited && inside(inherited, path) === undefined;
  if (name || language === "en" || isAuthors || !rows?.has?.(key)) return name || key.replaceAll("_", " ");
  return say("form.row", { n: [...rows.keys()].indexOf(key) + 1 });
}

/** The words of a scored example, which are the scorepad's. */
export const scorepadWord = (kind, word) => state.draft.form.scorepad_words[kind]?.[word] ?? word;
export const holdsFacts = (path) => path[0] === "examples" && path[2] === "facts";

export function wordingIn(text, code) {
  const wording = text instanceof Map ? text.get(code) : null;
  return (wording instanceof Map ? wording.get("one") : wording) ?? "";
}

function entriesOf(section) {
  const entries = section.split(".").reduce((value, key) => value?.get?.(key), state.draft.form.values);
  return entries instanceof Map ? [...entries.keys()].map((word) => ({ word, label: entryTitle([...section.split("."), word]) })) : [];
}

/** Null for a field that takes whatever is typed. */
export function choicesOf(field) {
  if (field.suggestions) return field.suggestions;
  const more = {
    word: () => [],
    suit: () => pack().suits,
    rank: () => pack().ranks,
    card: inPlay,
    cards_item: () => [...pack().sets, ...inPlay()],
    reference: () => entriesOf(field.section),
  }[field.kind];
  return more ? [...field.choices, ...more()] : null;
}

/** Everything that can be given a name or a value of its own. */
export function cardWords(field) {
  const { sets, terms, others } = pack();
  if (field.entry.kind !== "text") return [...sets, others, ...inPlay()];
  return [...terms, ...sets.filter(({ word }) => word !== "trumps"), ...inPlay()];
}

function cardWord(word) {
  const { sets, terms, others, cards, ranks } = pack();
  return [...sets, ...terms, others, ...cardChoices(cards), ...ranks].find((choice) => choice.word === word);
}

export const usualNames = (word) => cardWord(word)?.usual;

export function usualName(word) {
  const name = usualNames(word)?.[state.interface.language];
  return name ? name[0].toLocaleUpperCase(document.documentElement.lang) + name.slice(1) : cardWordLabel(word);
}

export function cardWordLabel(word) {
  const known = cardWord(word);
  if (!known && word.includes("..")) return word.split("..").map(cardWordLabel).join(" – ");
  return known?.label ?? word.replaceAll("_", " ");
}

export const topFields = () => state.interface.chapters.flatMap((chapter) => chapter.fields);

/** The settings that these rules state, down to the tables among them. */
export function settingWords() {
  const stated = (fields, values, above) =>
    fields
      .filter(({ key, kind, rows }) => values.has?.(key) && kind !== "text" && !rows)
      .flatMap(({ key, kind, fields: inner }) => (kind === "section" ? stated(inner, values.get(key), `${above}${key}.`) : above + key));
  return stated(topFields(), state.draft.form.values, "").map((word) => ({ word, label: settingLabel(word) }));
}

/** The field that holds the value under these keys. */
export function fieldAt(path) {
  const inner = (field, key) => {
    if (field?.kind === "entries") return { fields: field.fields };
    return field?.entry ?? (field?.keys ? topFields() : field?.fields)?.find((one) => one.key === key) ?? (field?.kind === "text" ? field : null);
  };
  return path.reduce(inner, { fields: topFields() });
}

export function settingLabel(dotted) {
  const label = (key, depth, steps) => {
    const path = steps.slice(0, depth + 1);
    const holder = fieldAt(path.slice(0, -1));
    if (holder?.item) return inWords(holder.item, key);
    if (holder?.rows === "cards") return cardWordLabel(key);
    if (holdsFacts(path) && depth === 3) return scorepadWord("facts", key);
    return (holder?.kind !== "text" && fieldAt(path)?.label) || entryTitle(path);
  };
  const [first, ...rest] = dotted.split(".");
  if (fieldAt([first])?.rows === "settings" && rest.length) return `${fieldAt([first]).label} › ${settingLabel(rest.join("."))}`;
  return [first, ...rest].map(label).join(" › ");
}

export function localNumber(text) {
  const mark = (0.5).toLocaleString(document.documentElement.lang)[1];
  return /^-?\d*\.(\d{1,2}|\d{4,})$/.test(text) && mark === "," ? text.replace(".", mark) : text;
}

function selection(chosen) {
  const suits = [chosen.get("suits") ?? []].flat().map(cardWordLabel);
  return [suits.join(", "), [chosen.get("ranks") ?? []].flat().join(", ")].filter(Boolean).join(": ");
}

export function inWords(field, value) {
  if (value == null || value.length === 0) return say("form.nothing");
  if (typeof value === "boolean") return say(value ? "form.yes" : "form.no");
  if (Array.isArray(value)) return value.map((item) => inWords(field.item ?? field, item)).join(field.item?.kind === "word" ? ", " : "; ");
  if (field.kind === "text") return [...new Set(state.interface.book_languages.map((code) => wordingIn(value, code)))].join(" / ");
  if (value instanceof Map) return field.kind === "cards_item" ? selection(value) : say("form.in_use");
  if (field.kind === "formula") return formulaAsRead(field, localNumber(value));
  const known = choicesOf(field)?.find(({ word }) => word === value);
  return known?.label ?? (["card", "cards_item"].includes(field.kind) ? cardWordLabel(value) : localNumber(value));
}
