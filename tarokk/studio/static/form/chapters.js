// The forms as a whole: the chapters in use, and the blocks that could be added.

import { h } from "../dom.js";
import { settled } from "../edits.js";
import { linkTo } from "../opening.js";
import { redraw, say, state } from "../state.js";
import { button, segments } from "../widgets.js";
import { contents, fieldList, foldButton, hasSwitch, holdsOthers, isUnused, useSwitch } from "./fields.js";
import { fold, Place } from "./place.js";
import { reveal } from "./reveal.js";
import { variationSwitches } from "./variations.js";

const placesOf = (chapter) => chapter.fields.map((field) => new Place(field, [field.key]));

function chapterView(chapter, position) {
  const places = placesOf(chapter);
  const [first] = places;
  const isWhole = places.length === 1 && holdsOthers(first.field);
  const opening = fold(`chapter ${chapter.id}`, places.map((place) => place.dotted), position === 0);
  const isWrong = places.some((place) => place.problems.some(({ severity }) => severity === "error"));
  const label = [
    h("span", null, chapter.label),
    places.some((place) => place.isChanged) && h("span.badge", null, say("form.changed")),
    isWrong && h("span.badge.error", null, say("severity.error")),
  ];
  const isSwitchable = isWhole && hasSwitch(first.field);
  return h(
    "section.chapter",
    { key: chapter.id, "data-chapter": chapter.id, "data-setting": isWhole && first.dotted },
    h("div.heading", null, h("h2", null, foldButton(label, opening)), isSwitchable && useSwitch(first)),
    opening.isOpen &&
      h("div.inside", null, isWhole ? [h("p.hint", null, first.field.help), contents(first)] : fieldList(chapter.id, places)),
  );
}

function unusedBlocks(chapters) {
  const opening = fold("unused", chapters.map((chapter) => chapter.id));
  const offer = (chapter) => {
    const [place] = placesOf(chapter);
    const add = async () => {
      if (hasSwitch(place.field)) place.send("switch_on");
      else place.begin();
      await settled();
      reveal([place.dotted]);
    };
    return h(
      "div.field.inline",
      { key: chapter.id, "data-setting": place.dotted },
      h("div.about", null, h("label", null, chapter.label), h("p.hint", null, place.field.help)),
      button(say("form.add_row"), add, { "aria-label": say("form.use", { name: chapter.label }) }),
    );
  };
  return h(
    "section.chapter.unused",
    { key: "unused" },
    h("div.heading", null, h("h2", null, foldButton(say("form.unused"), opening))),
    opening.isOpen && h("div.inside", null, chapters.map(offer)),
  );
}

function reach() {
  const choices = [
    { word: false, label: say("form.all_sizes") },
    { word: true, label: say("form.this_size", { n: state.draft.sizes_reached }) },
  ];
  const label = say("form.reach");
  return h(
    "div.reach",
    { key: "reach" },
    label,
    segments(label, choices, state.thisSizeOnly, (thisSizeOnly) => redraw({ thisSizeOnly })),
    state.draft.parent && !state.thisSizeOnly && h("p.hint", null, say("form.reach_hint", { n: state.draft.sizes_reached })),
  );
}

function index(chapters) {
  const go = (chapter) => () => {
    fold(`chapter ${chapter.id}`, []).open();
    const heading = document.querySelector(`[data-chapter="${chapter.id}"] h2 button`);
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  };
  return h("nav.index", { key: "index", "aria-label": say("form.chapters") }, chapters.map((one) => button(one.label, go(one))));
}

function isAbsent(chapter) {
  const isEmpty = ({ field, written, isBegun }) => field.fields && !field.common && !field.required && written === undefined && !isBegun;
  // A game's variations are its switches. Their own chapter is for those who write some.
  const isOnlySwitches = (place) => place.dotted === "variations" && place.own === undefined && !place.isBegun;
  return placesOf(chapter).every((place) => isOnlySwitches(place) || ((isUnused(place) || isEmpty(place)) && place.inherited === undefined));
}

export function rulesPane() {
  const { form, parent, table_sizes, is_draft } = state.draft;
  if (!form) return h("div.empty", null, h("p", null, say("form.unreadable")), h("a.button", { href: linkTo("text") }, say("tab.text")));
  const { chapters } = state.interface;
  const used = chapters.filter((chapter) => !isAbsent(chapter));
  return [
    parent && h("p.hint.based-on", { key: "parent" }, say(is_draft ? "form.based_on" : "form.based_on_game", { parent })),
    variationSwitches(),
    index(used),
    table_sizes.length > 1 && reach(),
    used.map(chapterView),
    chapters.some(isAbsent) && unusedBlocks(chapters.filter(isAbsent)),
  ];
}
