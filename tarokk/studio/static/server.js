// Requests to the studio's server.

import { host } from "./host.js";
import { say, state } from "./state.js";

export class Refusal extends Error {
  isWorded = true;

  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

export function address(path, query = {}) {
  const all = { lang: localStorage.getItem("language"), players: state.players, ...host.query, ...query };
  return `api/${path}?${new URLSearchParams(Object.entries(all).filter(([, value]) => value))}`;
}

export async function request(path, { query, ...options } = {}) {
  let response;
  try {
    response = await host.fetch(address(path, query), options);
  } catch {
    throw new Refusal("offline", say("offline"));
  }
  if (response.ok) return response;
  const { code, message } = await response.json().catch(() => ({ message: say("refused") }));
  throw new Refusal(code, message);
}

export async function ask(path, body, options = {}) {
  const sending = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const text = await (await request(path, { ...sending, ...options })).text();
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

export function ofDraft(path) {
  return `drafts/${state.draft.id}/${path}`;
}
