// Everything that the page shows, and the one way to have it drawn again.

export const state = {
  language: null,
  interface: null,
  gallery: null,
  folder: null,
  /** The open rules: a draft, or a game as it is. `visit` stays the same when the game becomes a draft. */
  draft: null,
  visit: null,
  evening: null,
  review: null,
  tab: "rules",
  players: null,
  thisSizeOnly: false,
  folds: new Map(),
  lastEdited: null,
  sought: null,
  dialog: null,
  notice: null,
  isMenuOpen: false,
  offline: false,
  /** Why edits cannot be kept just now, though the server answers. */
  trouble: null,
};

let painter = () => {};
let isPainting = false;

export function paintWith(paint) {
  painter = paint;
}

export function redraw(changes = {}) {
  Object.assign(state, changes);
  // Removing a focused field fires its handlers in the middle of a painting.
  if (isPainting) return queueMicrotask(redraw);
  isPainting = true;
  try {
    painter();
  } finally {
    isPainting = false;
  }
}

let noticeTimer;

export function notify(text, kind = "good") {
  clearTimeout(noticeTimer);
  if (kind === "good") noticeTimer = setTimeout(() => redraw({ notice: null }), 5000);
  redraw({ notice: { text, kind } });
}

/** A handler whose failure is told to the user. */
export function attempt(work) {
  return async (...given) => {
    try {
      await work(...given);
    } catch (failure) {
      if (!failure.isWorded) throw failure;
      // That the studio is not running has a notice of its own, which goes when it is no longer true.
      if (failure.code !== "offline") notify(failure.message, "bad");
    }
  };
}

/** A catalogue message, without its `studio.` prefix. */
export function say(id, values = {}) {
  return state.interface.words[id].replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}
