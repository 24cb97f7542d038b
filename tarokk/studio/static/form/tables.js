// Tables whose rows the author names: card values, names, contracts, score lines.

import { h } from "../dom.js";
import { say } from "../state.js";
import { button, chooser, icon, iconButton } from "../widgets.js";
import { control } from "./controls.js";
import { field, fieldList, holdsOthers, notes, ownProblems, resetButton } from "./fields.js";
import { cardWordLabel, cardWords, entryTitle, holdsFacts, scorepadWord, settingLabel, settingWords, usualName, usualNames } from "./naming.js";
import { fold } from "./place.js";

const COLUMN_KINDS = ["number", "whole", "formula"];
const MOST_COLUMNS = 2;

/** Rows that the parent has and this file takes out. */
export function removedRows(place, title) {
  const gone = [...(place.inherited instanceof Map ? place.inherited : [])].filter(([key]) => !place.keys.includes(key));
  return gone.map(([key]) => {
    const row = place.child({}, key);
    return h("p.was.gone", { key: `gone ${key}` }, h("s", null, title(key)), " ", row.isChanged && resetButton(row, title(key)));
  });
}

function adder(place) {
  const onsubmit = (event) => {
    event.preventDefault();
    const box = event.target.elements[0];
    place.send("add", { value: box.value.trim() || say("form.unnamed") });
    box.value = "";
  };
  const prompt = say("form.new_name");
  return h(
    "form.adder",
    { onsubmit, key: "adder" },
    h("input", { type: "text", placeholder: prompt, "aria-label": prompt, maxlength: 200 }),
    h("button", null, icon("plus"), say("form.add_row")),
  );
}

const removeButton = (row, name) => iconButton("close", say("form.remove", { name }), () => row.send("remove"));

function rowTitles({ field, path, dotted }) {
  if (field.rows === "settings") return settingLabel;
  if (dotted === "names") return usualName;
  if (holdsFacts(path)) return (key) => scorepadWord("facts", key);
  return field.rows === "cards" || dotted === "groups" ? cardWordLabel : (key) => entryTitle([...path, key]);
}

export function namedTable(place) {
  const { entry, rows } = place.field;
  const isOfNames = place.dotted === "names";
  const title = rowTitles(place);
  const row = (key) => {
    const name = title(key);
    const inner = place.child({ ...entry, label: name }, key);
    if (holdsOthers(entry)) return field(inner);
    return h(
      "div.row",
      { key, "data-setting": inner.dotted, class: [`of-${entry.kind}`, inner.isChanged && "changed"], role: "group", "aria-label": name },
      h("label", { for: inner.id }, name),
      h("div.value", null, control(inner, name, { compact: isOfNames })),
      removeButton(inner, name),
      notes(inner, name),
    );
  };
  const known = { cards: cardWords, settings: settingWords }[rows];
  const offered = known?.(place.field).filter(({ word }) => !place.keys.includes(word));
  const add = (word) => place.child(entry, word).set(isOfNames ? usualNames(word) : entry.kind === "text" ? title(word) : "0");
  return [h("div.rows", null, place.keys.map(row)), removedRows(place, title), offered ? chooser(say("form.add"), offered, add) : adder(place)];
}

function entryRow(place, key, index, columns) {
  const { fields, titled } = place.field;
  const entry = place.child({ kind: "section", fields }, key);
  const name = entryTitle(entry.path);
  const cells = columns.map((column) => entry.child(column));
  const others = fields.filter((one) => !columns.includes(one)).map((one) => entry.child(one));
  const isNew = entry.isChanged && entry.inherited === undefined;
  const details = fold(`entry ${entry.dotted}`, others.map((one) => one.dotted), isNew || others.some((one) => one.problems.length));
  const cell = (one) => h("td", { "data-setting": one.dotted, class: `of-${one.field.kind}` }, control(one, `${name}: ${one.field.label}`, { compact: true }));
  const move = (direction, isLast) =>
    iconButton(direction, say(`form.${direction}`, { name }), () => entry.send("move", { up: direction === "up" }), { disabled: isLast });
  const wide = (part, ...content) => h("tr", { key: part, class: part }, h("td", { colspan: columns.length + 2 }, content));
  return h(
    "tbody",
    { key, "data-setting": entry.dotted, class: entry.isChanged && "changed" },
    h(
      "tr",
      { key: "row" },
      !titled && h("th", { scope: "row" }, name),
      cells.map(cell),
      h("td.opener", null, button(icon("fold"), details.toggle, { class: "fold bare", "aria-expanded": details.isOpen, "aria-label": say("form.details", { name }), title: say("form.details", { name }) })),
    ),
    wide("remarks", ownProblems(entry), cells.map((one) => notes(one, `${name}: ${one.field.label}`))),
    details.isOpen &&
      wide(
        "details",
        fieldList(entry.dotted, others),
        h("div.actions", { key: "actions" }, move("up", index === 0), move("down", index === place.keys.length - 1), button(say("form.remove", { name }), () => entry.send("remove"), { class: "link" })),
      ),
  );
}

export function entriesTable(place) {
  const { fields, titled } = place.field;
  const figures = fields.filter(({ kind, required, optional }) => COLUMN_KINDS.includes(kind) && (required || !optional));
  const columns = [...fields.filter(({ key }) => titled && key === "name"), ...figures.slice(0, MOST_COLUMNS)];
  return [
    place.keys.length > 0 &&
      h(
        "table.entries",
        null,
        titled && h("thead", null, h("tr", null, columns.map(({ label, help }) => h("th", { scope: "col", title: help }, label)), h("td"))),
        place.keys.map((key, index) => entryRow(place, key, index, columns)),
      ),
    removedRows(place, (key) => entryTitle([...place.path, key])),
    adder(place),
  ];
}
