// The rulebook beside the forms. It follows each edit, shows what that changed, and leads back to the settings.

import { h } from "./dom.js";
import { isWithin } from "./form/place.js";
import { reveal } from "./form/reveal.js";
import { whenChanged } from "./opening.js";
import { address, ofDraft, request } from "./server.js";
import { say, state } from "./state.js";

const SOURCED = "[data-settings]:not([data-settings=''])";
let isFetching = false;
let isBehind = false;

const frame = () => document.querySelector(".book iframe");
const edition = () => [state.visit.key, state.language, state.players, state.draft.has_file && state.draft.file].join();
/** Somebody who only reads a game is not led into its settings. */
const isReading = () => state.tab === "book" && !state.draft?.is_draft;

whenChanged(follow);

async function follow() {
  const shown = frame();
  if (!state.draft || !shown?.isReady || shown.dataset.revision === String(state.draft.revision)) return;
  isBehind = isFetching;
  if (isFetching) return;
  isFetching = true;
  const { revision } = state.draft;
  try {
    const html = await (await request(ofDraft("book"))).text();
    if (state.draft && shown === frame()) replace(shown, html, revision);
  } catch (failure) {
    // The last book stays; whatever stopped this one is reported with the edit.
    if (!failure.isWorded) throw failure;
  } finally {
    isFetching = false;
  }
  if (isBehind) follow();
}

/** Cards are told apart by name, since their pictures' ids shift. */
function wording(part) {
  return [part.textContent, ...[...part.querySelectorAll("[role=img]")].map((card) => card.ariaLabel)].join();
}

function replace(shown, html, revision) {
  const book = shown.contentDocument;
  const parts = () => [...book.querySelectorAll("[data-settings]")];
  const before = new Set(parts().map(wording));
  const next = new DOMParser().parseFromString(html, "text/html");
  const { scrollY } = shown.contentWindow;
  for (const selector of ["main", ".symbols"]) book.querySelector(selector).replaceWith(next.querySelector(selector));
  shown.contentWindow.scrollTo({ top: scrollY, behavior: "instant" });
  shown.dataset.revision = revision;
  makeReachable(book);
  const fresh = parts().filter((part) => !before.has(wording(part)) && part.offsetParent !== null);
  fresh.forEach((part) => part.classList.add("fresh"));
  bringIntoView(fresh, shown);
}

function bringIntoView(fresh, shown) {
  const edited = state.lastEdited ?? "";
  const isAbout = (part) => part.dataset.settings.split(" ").some((key) => key && isWithin(edited, key));
  const telling = fresh.some(isAbout) ? fresh.filter(isAbout) : fresh;
  const { innerHeight, scrollY } = shown.contentWindow;
  const tops = telling.map((part) => part.getBoundingClientRect().top);
  if (!tops.length || tops.some((top) => top > 50 && top < innerHeight - 80)) return;
  shown.contentWindow.scrollTo({ top: scrollY + tops[0] - innerHeight / 3 });
}

function makeReachable(book) {
  book.body.classList.toggle("leading", !isReading());
  for (const part of book.querySelectorAll(SOURCED)) {
    if (isReading()) ["tabindex", "title"].forEach((name) => part.removeAttribute(name));
    else Object.assign(part, { tabIndex: 0, title: say("book.click") });
  }
}

function loaded({ target: shown }) {
  const book = shown.contentDocument;
  if (!book?.querySelector("main")) return;
  const toSetting = (event) => {
    const part = event.target.closest(SOURCED);
    if (part && !isReading() && !event.target.closest("a") && book.getSelection().isCollapsed) reveal(part.dataset.settings.split(" "));
  };
  book.addEventListener("click", toSetting);
  book.addEventListener("keydown", (event) => event.key === "Enter" && toSetting(event));
  makeReachable(book);
  shown.isReady = true;
  follow();
}

export function bookPane() {
  const { valid, has_book, revision } = state.draft;
  const tend = (shown, isNew) => {
    // Set once: the book of a game that becomes a draft is brought up to date, and not loaded anew.
    if (isNew) [shown.src, shown.dataset.revision] = [address(ofDraft("book")), revision];
    if (shown.isReady && shown.wasReading !== isReading()) makeReachable(shown.contentDocument);
    shown.wasReading = isReading();
  };
  return h(
    "section.book",
    { key: "book", "aria-label": say("tab.book") },
    !valid && h("p.stale", null, say(has_book ? "book.stale" : "book.none")),
    has_book && h("iframe", { key: edition(), title: say("tab.book"), onload: loaded, after: tend }),
  );
}
