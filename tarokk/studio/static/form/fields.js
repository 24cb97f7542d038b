// A setting with its label, its help, what it was and what is wrong with it; and sections of such settings.

import { h } from "../dom.js";
import { effectsOf, problemLine } from "../problems.js";
import { say, state } from "../state.js";
import { button, icon } from "../widgets.js";
import { control } from "./controls.js";
import { inWords, topFields } from "./naming.js";
import { fold } from "./place.js";
import { sentences, sentenceEntries } from "./sentences.js";
import { entriesTable, namedTable } from "./tables.js";

const ON_ONE_LINE = ["yes_no", "number", "whole"];

export function resetButton(place, name) {
  return button(say("form.reset"), () => place.send("reset"), { class: "link", "aria-label": say("form.reset_named", { name }) });
}

export function notes(place, name) {
  const was = inWords(place.field, place.inherited ?? (place.isOverride ? null : place.field.default));
  const isNewEntry = place.inherited === undefined && place.isInNewEntry;
  return h(
    "div.notes",
    { id: `${place.id}-notes`, key: `notes ${place.dotted}` },
    place.isChanged && !isNewEntry && h("p.was", null, say(place.isForThisSize ? "form.was_at_size" : "form.was", { value: was, n: state.draft.sizes_reached }), " ", resetButton(place, name)),
    place.problems.map(problemLine),
    effectsOf(place.dotted),
  );
}

export function ownProblems(place) {
  return place.problems.filter(({ setting }) => setting === place.dotted).map(problemLine);
}

function single(place) {
  const { label, help, kind } = place.field;
  return h(
    "div.field",
    {
      key: place.dotted,
      "data-setting": place.dotted,
      class: [place.isChanged && "changed", ON_ONE_LINE.includes(kind) && "inline"],
      role: "group",
      "aria-label": label,
    },
    h("div.about", null, h("label", { for: place.id }, label), help && h("p.hint", null, help)),
    control(place, label),
    notes(place, label),
  );
}

export function foldButton(label, { isOpen, toggle }, props = {}) {
  return button([icon("fold"), label], toggle, { class: "fold", "aria-expanded": isOpen, ...props });
}

/** The settings that these rules use come first, and the rest wait in a fold. */
export function fieldList(name, places) {
  const first = places.filter((place) => place.isProminent);
  const rest = places.filter((place) => !place.isProminent);
  const hasProblems = rest.some((place) => place.problems.length);
  const more = fold(`more ${name}`, rest.map((place) => place.dotted), hasProblems);
  if (!first.length || rest.length === 1) return [...first, ...rest].map(field);
  return [
    first.map(field),
    rest.length > 0 && foldButton(say("form.other_settings", { n: rest.length }), more, { key: "more" }),
    more.isOpen && rest.map(field),
  ];
}

function innerPlaces(place) {
  const fields = place.field.fields ?? topFields().filter(({ key }) => place.field.keys.includes(key));
  return fields.map((inner) => place.child(inner));
}

/** A block of sentences needs no switch: it is in use once it has one. */
export const hasSwitch = ({ kind, optional, menu }) => kind === "section" && optional && !menu;

export const isUnused = (place) => hasSwitch(place.field) && place.written === undefined;

export function useSwitch(place) {
  const onchange = (event) => place.send(event.target.checked ? "switch_on" : "remove");
  const label = say("form.use", { name: place.field.label });
  return h("input.switch", { type: "checkbox", role: "switch", id: place.id, checked: !isUnused(place), onchange, "aria-label": label });
}

/** What is inside a section or a table, without its heading. */
export function contents(place) {
  const { kind, label, menu } = place.field;
  if (menu) return [ownProblems(place), kind === "entries" ? sentenceEntries(place) : sentences(place)];
  const isSwitched = hasSwitch(place.field) && place.isChanged && isUnused(place) !== (place.inherited === undefined);
  const inner = { entries: entriesTable, named: namedTable, card_values: namedTable }[kind];
  return [
    isSwitched && h("p.was", { key: "was" }, say("form.was", { value: inWords(place.field, place.inherited) }), " ", resetButton(place, label)),
    ownProblems(place),
    !isUnused(place) && (inner ? inner(place) : fieldList(place.dotted, innerPlaces(place))),
  ];
}

function section(place) {
  const { label, help, kind, menu } = place.field;
  const isTable = Boolean(menu) || !["section", "overrides"].includes(kind);
  const isSwitchable = hasSwitch(place.field);
  const opening = fold(`section ${place.dotted}`, [place.dotted], place.isProminent || place.problems.length > 0);
  const isFolded = !isTable && !isSwitchable;
  const title = isFolded ? foldButton(label, opening) : h("label", { for: isSwitchable && place.id }, label);
  const isOpen = !isFolded || opening.isOpen;
  return h(
    "div.section",
    { key: place.dotted, "data-setting": place.dotted, role: "group", "aria-label": label, class: isTable && "tabular" },
    h("div.heading", null, h("div.about", null, title, isOpen && help && h("p.hint", null, help)), isSwitchable && useSwitch(place)),
    isOpen && h("div.inside", null, contents(place)),
  );
}

export const holdsOthers = ({ fields, entry, keys }) => Boolean(fields || entry || keys);

export function field(place) {
  return holdsOthers(place.field) ? section(place) : single(place);
}
