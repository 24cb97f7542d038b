// Requests to the studio's server.

import { host } from "./host.js";
import { redraw, say, state } from "./state.js";

export class Refusal extends Error {
  isWorded = true;

  /** `isPassing` holds where the same request may succeed later. */
  constructor(code, message, isPassing = false) {
    super(message);
    Object.assign(this, { code, isPassing });
  }
}

export function address(path, query = {}) {
  const all = { lang: state.language, players: /^(drafts|games)\//.test(path) && state.players, ...host.query, ...query };
  return `api/${path}?${new URLSearchParams(Object.entries(all).filter(([, value]) => value))}`;
}

function noteOffline(offline) {
  if (state.offline === offline) return;
  redraw({ offline });
  if (!offline) dispatchEvent(new Event("backonline"));
}

export async function request(path, { query, ...options } = {}) {
  let response;
  try {
    response = await host.fetch(address(path, query), options);
  } catch {
    noteOffline(true);
    throw new Refusal("offline", say("offline"), true);
  }
  noteOffline(false);
  if (response.ok) return response;
  const { code, message } = await response.json().catch(() => ({ message: say("refused") }));
  throw new Refusal(code, message, response.status === 507);
}

export async function ask(path, body, options = {}) {
  const sending = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await request(path, { ...sending, ...options });
  const text = await response.text().catch(() => Promise.reject(new Refusal("offline", say("offline"), true)));
  return JSON.parse(text, (key, value) => (value?.pairs ? new Map(value.pairs) : value));
}

/** Answers may come out of order. Each turn taken can tell whether it is still the latest. */
export function turns() {
  let latest = 0;
  return () => {
    const mine = ++latest;
    return () => mine === latest;
  };
}

export const pathOf = ({ is_draft, id }) => `${is_draft ? "drafts" : "games"}/${encodeURIComponent(id)}`;

export function ofDraft(path) {
  return `${pathOf(state.draft)}/${path}`;
}
