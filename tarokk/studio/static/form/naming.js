// The words that a field offers, and a value told in words.

import { say, state } from "../state.js";
import { formulaAsRead, isSpeltAlike } from "./formulas.js";

export const LARGEST_OFFERED = 40;

export const pack = () => state.draft.form.pack;

const cardChoices = (cards) => cards.map(({ code, name, usual }) => ({ word: code, label: name, usual }));
const inPlay = () => cardChoices(withoutCopies(pack().cards.filter((card) => card.in_play)));

export const withoutCopies = (cards) => [...new Map(cards.map((card) => [card.code, card])).values()];

export const inside = (tree, path) => path.reduce((value, key) => (value instanceof Map ? value.get(key) : Array.isArray(value) ? value[key] : undefined), tree);

/** A field that only names a shared block, with that block's own fields. */
export const withBlock = (field) => (field?.block ? { ...state.interface.blocks[field.block], ...field } : field);

/** The settings that a contract or a variation changes, by their place outside it. */
const unchanged = (path) => path.slice(path.lastIndexOf("changes", -3) + 1);

const contractChanges = () => [["auction", "contracts"], ["contracts"]].flatMap((at) => keysAt(at).map((key) => [...at, key, "changes"]));

/** A row with no name goes by its key, unless that is somebody else's English: then by its number, as steps always do. */
export function entryTitle(path) {
  const { values, inherited } = state.draft.form;
  const { language } = state.interface;
  const [key, holder] = [path.at(-1), inside(values, path) === undefined ? inherited : values];
  const name = wordingIn(inside(holder, [...path, "name"]) ?? inside(holder, [...unchanged(path), "name"]), language);
  if (name) return name;
  const rows = inside(holder, path.slice(0, -1));
  const { numbered, menu, fields } = fieldAt(path.slice(0, -1)) ?? {};
  if (!rows?.has?.(key)) {
    const elsewhere = contractChanges().find((at) => valueAt([...at, ...path]) !== undefined);
    return elsewhere ? entryTitle([...elsewhere, ...path]) : key.replaceAll("_", " ");
  }
  const isAuthors = inherited && inside(inherited, path) === undefined;
  if (!menu && (language === "en" || isAuthors)) return key.replaceAll("_", " ");
  const n = [...rows.keys()].indexOf(key) + 1;
  const row = numbered ? numbered.replace("{n}", n) : say("form.row", { n });
  const cards = !menu && fields?.find((one) => one.kind === "cards" && one.required);
  const written = cards && inside(holder, [...path, cards.key]);
  return written ? say("form.row_of_cards", { row, cards: inWords(cards, written) }) : row;
}

/** The words of a scored example, which are the scorepad's. */
export const scorepadWord = (kind, word) => state.draft.form.scorepad_words[kind]?.[word.toLowerCase()] ?? word;
export const holdsFacts = (path) => path[0] === "examples" && path[2] === "facts";

export function wordingIn(text, code) {
  const wording = text instanceof Map ? text.get(code) : null;
  return (wording instanceof Map ? wording.get("one") : wording) ?? "";
}

const valueAt = (path) => inside(state.draft.form.values, path);
const keysAt = (path) => (valueAt(path) instanceof Map ? [...valueAt(path).keys()] : []);

const entriesAt = (...path) => keysAt(path).map((word) => ({ word, label: entryTitle([...path, word]) }));

/** What `find` gives for the rules themselves, and then for what only some contract or variation has. */
function anywhere(find) {
  const inVariation = ({ word, label }) => find(["variations", word, "changes"]).map((one) => ({ ...one, group: label }));
  const all = [...[[], ...contractChanges()].flatMap(find), ...entriesAt("variations").flatMap(inVariation)];
  return all.filter((one, index) => all.findIndex(({ word }) => word === one.word) === index);
}

const entriesAnywhere = (...path) => anywhere((at) => entriesAt(...at, ...path));

const options = () => anywhere((at) => keysAt([...at, "steps"]).flatMap((step) => entriesAt(...at, "steps", step, "choose", "options")));

function references({ sections }) {
  const named = sections.flatMap((section) => entriesAnywhere(...section.split(".")));
  return [...named, ...(sections.includes("steps") ? options() : []), ...(sections.includes("contracts") ? pack().bids : [])];
}

/** Within a formula, a name must not be mistaken for a number or for another name. */
export function quantities() {
  const all = [...state.interface.vocabulary.quantity];
  for (const { word, label, group } of [...entriesAnywhere("quantities"), ...entriesAnywhere("remember")]) {
    const isClear = (name) => /^\p{L}/u.test(name) && !all.some((other) => isSpeltAlike(other.label, name));
    all.push({ word, group, label: [label, say("form.own_quantity", { name: label })].find(isClear) ?? word });
  }
  return all;
}

function moves() {
  const verbs = ["pass", "hold", "bid", "announce", "contra", "trump", "call"].map((word) => ({ word, label: say(`form.move.${word}`) }));
  const of = (verb, things) => things.map(({ word, label, group }) => ({ word: `${verb} ${word}`, group, label: say(`form.move.${verb}_of`, { name: label }) }));
  const lines = entriesAnywhere("scoring", "lines");
  const announced = anywhere((at) => entriesAt(...at, "scoring", "lines").filter(({ word }) => valueAt([...at, "scoring", "lines", word, "announced"])));
  const numbers = valueAt(["bids"]) ? numbersBetween(0, Math.max(...(valueAt(["deal", "hand"]) ?? []))) : [];
  const bids = [...pack().bids.map(({ word, label }) => ({ word: word.toUpperCase(), label })), ...numbers];
  return [
    ...verbs,
    ...of("bid", [...entriesAt("auction", "contracts"), ...entriesAt("contracts"), ...bids]),
    ...of("announce", [...announced, ...options()]),
    ...of("contra", valueAt(["announcements"]) ? lines : []),
  ];
}

export const numbersBetween = (least, most) => Array.from({ length: most - least + 1 }, (_, n) => ({ word: `${least + n}`, label: `${least + n}` }));

const grouped = (name, choices) => choices.map((choice) => ({ ...choice, group: say(`form.group.${name}`) }));

/** Such as the jack of the trump suit. */
function ranksOfTrumps() {
  if (pack().cards.some(({ suit }) => suit === "trump")) return [];
  const suits = state.interface.vocabulary.trump_cards;
  return suits.flatMap((suit) => pack().ranks.map(({ word }) => rankOf(word, suit)));
}

function rankOf(rank, cards) {
  const { word, label } = pack().ranks.find((one) => one.word === rank.toUpperCase() || one.also.includes(rank)) ?? { word: rank, label: rank };
  return { word: `${word.toLowerCase()}_of_${cards.word}`, label: say("form.rank_of", { rank: label, cards: cards.label }) };
}

function cardSets({ moving }) {
  const { cards, trump_cards, plain_cards } = state.interface.vocabulary;
  return [
    ...grouped("sets", [...pack().sets, ...plain_cards]),
    ...grouped("position", [...(moving ? cards : trump_cards), ...ranksOfTrumps()]),
    ...grouped("cards", inPlay()),
  ];
}

/** Null for a field that takes whatever is typed. */
export function choicesOf(field) {
  if (field.suggestions) return field.suggestions;
  const more = {
    word: () => [],
    suit: () => pack().suits,
    rank: () => pack().ranks,
    card: inPlay,
    cards_item: cardSets,
    reference: references,
    who: () => [...state.interface.vocabulary.role, ...entriesAnywhere("conditions")],
    quantity: quantities,
    move: moves,
  }[field.kind];
  return more ? [...field.choices, ...more(field)] : null;
}

/** What the rows of a table of numbers can be for. */
export function rowChoices({ field: { rows }, path }) {
  if (rows !== "lookup") return rows === "ranks" ? pack().ranks : quantities();
  const by = valueAt([...path.slice(0, -1), "by"]);
  const known = { trumps: () => choicesOf(fieldAt(["steps", "", "trumps"])), contract_name: () => references({ sections: ["auction.contracts", "contracts"] }) };
  return [...(known[by]?.() ?? numbersBetween(0, LARGEST_OFFERED)), { word: pack().others.word, label: say("form.all_others") }];
}

/** Everything that can be given a name or a value of its own. */
export function cardWords(field) {
  const { sets, terms, others } = pack();
  if (field.entry.kind !== "text") return [...grouped("sets", [...sets, others]), ...grouped("position", ranksOfTrumps()), ...grouped("cards", inPlay())];
  return [...terms, ...sets.filter(({ word, is_nameless }) => word !== "trumps" && !is_nameless), ...inPlay()];
}

function cardWord(word) {
  const { sets, terms, others, cards, ranks } = pack();
  const { cards: ofPosition, plain_cards } = state.interface.vocabulary;
  const known = [...sets, ...terms, others, ...cardChoices(cards), ...ranks, ...ofPosition, ...plain_cards].find((choice) => choice.word === word);
  const [, rank, suit] = word.match(/^(\w+?)_of_(\w+)$/) ?? [];
  const within = ofPosition.find((one) => one.word === (suit === "trumps" ? "trump_suit" : suit));
  return known ?? (within && rankOf(rank, within));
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
      .flatMap(({ key, kind, fields: inner }) => (kind === "section" && inner ? stated(inner, values.get(key), `${above}${key}.`) : above + key));
  return stated(topFields(), state.draft.form.values, "").map((word) => ({ word, label: settingLabel(word) }));
}

/** The field that holds the value under these keys. */
export function fieldAt(path) {
  const inner = (field, key) => {
    if (field?.kind === "entries") return { fields: field.fields };
    const own = (field?.keys ? topFields() : field?.fields)?.find((one) => one.key === key);
    return withBlock(field?.entry ?? field?.item ?? own ?? (field?.kind === "text" ? field : null));
  };
  return path.reduce(inner, { fields: topFields() });
}

export function settingLabel(dotted) {
  const label = (key, depth, steps) => {
    const path = steps.slice(0, depth + 1);
    const holder = fieldAt(path.slice(0, -1));
    if (holder?.item) return inWords(holder.item, key);
    if (holder?.rows === "cards") return cardWordLabel(key);
    if (holder?.rows === "quantities") return quantities().find(({ word }) => word === key)?.label ?? key;
    if (holder?.rows === "lookup") return rowChoices({ field: holder, path: path.slice(0, -1) }).find(({ word }) => word === key)?.label ?? key;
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
  const { fields } = state.interface.blocks.selection;
  const parts = fields.filter(({ key }) => chosen.has(key)).map((part) => part.phrase.replace("{value}", () => inWords(part, chosen.get(part.key))));
  return parts.join(", ");
}

export function inWords(field, value) {
  if (value == null || value.length === 0) return say("form.nothing");
  if (typeof value === "boolean") return say(value ? "form.yes" : "form.no");
  if (Array.isArray(value)) return value.map((item) => inWords(field.item ?? field, item)).join(field.item?.kind === "word" ? ", " : "; ");
  if (field.kind === "text") return [...new Set(state.interface.book_languages.map((code) => wordingIn(value, code)))].join(" / ");
  if (value instanceof Map) return field.kind === "cards_item" ? selection(value) : say("form.in_use");
  if (field.kind === "formula") return formulaAsRead(quantities(), localNumber(value));
  const known = (choicesOf(field) ?? field.choices)?.find(({ word }) => word === value);
  return known?.label ?? (["card", "cards_item"].includes(field.kind) ? cardWordLabel(value) : localNumber(value));
}
