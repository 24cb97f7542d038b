// One setting in the forms: its value, what it was in the parent, and the edits that can be made to it.

import { edit, pending } from "../edits.js";
import { problems } from "../problems.js";
import { redraw, state } from "../state.js";
import { inside, withBlock } from "./naming.js";

export const isWithin = (dotted, outer) => `${dotted}.`.startsWith(`${outer}.`);

export class Place {
  /** `isOverride` holds under a contract's own changes, where an unwritten setting has no default. */
  constructor(field, path, isOverride = false) {
    Object.assign(this, { field: withBlock(field), path, isOverride, dotted: path.join("."), id: `setting-${path.join(".")}` });
  }

  child(field, key = field.key) {
    const child = new Place(field, [...this.path, key], this.isOverride || this.field.kind === "overrides");
    child.isInNewEntry = this.isInNewEntry || (this.field.kind === "entries" && child.inherited === undefined);
    child.isInList = this.isInList || Boolean(this.field.item);
    return child;
  }

  get written() {
    return inside(state.draft.form.values, this.path) ?? undefined;
  }

  get value() {
    return this.written ?? (this.isOverride ? null : this.field.default);
  }

  get inherited() {
    return inside(state.draft.form.inherited, this.path) ?? undefined;
  }

  get own() {
    const { own, own_row } = state.draft.form;
    const inRow = inside(own_row, this.path);
    return inRow === undefined ? inside(own, this.path) : inRow;
  }

  get isForThisSize() {
    return inside(state.draft.form.own_row, this.path) !== undefined;
  }

  get isChanged() {
    // A title is never inherited, and a list is changed as a whole, so neither has anything to differ from.
    return !this.isInList && state.draft.form.inherited !== null && this.own !== undefined && this.path[0] !== "name";
  }

  get keys() {
    return this.written instanceof Map ? [...this.written.keys()] : [];
  }

  get problems() {
    return problems().filter(({ setting, severity }) => severity !== "note" && isWithin(setting, this.dotted));
  }

  /** Decided once, so that a setting does not jump out of its fold as it is edited. */
  get isProminent() {
    const key = `prominent ${this.dotted}`;
    if (!state.folds.has(key)) {
      const isUsual = !this.isOverride && (this.field.required || this.field.common);
      state.folds.set(key, isUsual || this.written !== undefined || this.inherited !== undefined);
    }
    return state.folds.get(key);
  }

  send(action, details = {}) {
    edit(action, { path: this.path, ...details });
  }

  set(value) {
    this.send("set", { value });
  }

  /** The value, or the one that is on its way. */
  get latest() {
    return pending().findLast(({ action, path }) => action === "set" && path.join(".") === this.dotted)?.value ?? this.value;
  }

  /** Whether it was chosen from a menu, and is shown though it has no value yet. */
  get isBegun() {
    return state.folds.get(`begun ${this.dotted}`) === true;
  }

  begin(isBegun = true) {
    for (const name of state.folds.keys()) if (name.startsWith(`begun ${this.dotted}.`)) state.folds.delete(name);
    state.folds.set(`begun ${this.dotted}`, isBegun);
    redraw();
  }

  /** A list's items, with the changes that are still on their way. */
  get items() {
    const items = Array.isArray(this.value) ? [...this.value] : [];
    const unanswered = pending().filter(({ action, path }) => action === "include" && path.join(".") === this.dotted);
    for (const { value, chosen, at } of unanswered) {
      const place = items[at] === value || typeof value === "object" ? at : items.indexOf(value);
      if (chosen) items.push(value);
      else if (place >= 0) items.splice(place, 1);
    }
    return items;
  }

  include(item, chosen, at = -1) {
    const plain = (value) => (value instanceof Map ? Object.fromEntries(value) : value);
    this.send("include", { value: plain(item), chosen, at });
  }

  type(value) {
    edit("set", { path: this.path, value }, { typed: this.dotted });
  }
}

/** A part of the form that opens and closes. It opens by itself for a setting that is being looked for. */
export function fold(name, holds, isUsuallyOpen = false) {
  if (state.sought && holds.some((dotted) => isWithin(state.sought, dotted))) state.folds.set(name, true);
  const isOpen = state.folds.get(name) ?? isUsuallyOpen;
  const set = (open) => {
    state.folds.set(name, open);
    redraw();
  };
  return { isOpen, open: () => set(true), toggle: () => set(!isOpen) };
}
