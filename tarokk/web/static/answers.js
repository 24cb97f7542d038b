// Stands in for the studio's server: an answer comes from the build, or from one of two Pythons.

import { Python } from "./python.js";
import { say } from "../static/state.js";

const SITE = new URL("..", import.meta.url).href;
// What takes long goes to a Python of its own, so that no edit waits for it.
const SLOW = /\/(simulation(\/report)?|review|book\/\w+)$/;
const NEEDS_PRINTING = /\/book\/(pdf|docx)$/;
const PATIENCE_WITH_THE_NETWORK = 1500;
const WITHOUT_BODY = [204, 205, 304];

const editing = new Python();
const labouring = new Python();
const ahead = await (await fetch(`${SITE}web/ahead.json`)).json();
const cards = new Map(Object.entries(ahead.cards).map(([address, picture]) => [new URL(address, SITE).href, picture]));
const started = Promise.withResolvers();
const listeners = [];

export function whenStored(listener) {
  listeners.push(listener);
}

/** The path from the site's root, and the query in the one form that the build's answers are listed by. */
function parsed(address) {
  const { origin, pathname, searchParams: query } = new URL(address, SITE);
  query.delete("tab");
  query.sort();
  return { path: (origin + pathname).slice(SITE.length), query };
}

/** Null if the file cannot be had, or is so long in coming that Python had better make it. */
function madeAhead({ file, headers }) {
  const fetched = fetch(SITE + file).then(async (response) => ({ status: 200, headers, body: await response.arrayBuffer() }));
  const overdue = started.promise.then(() => new Promise((resolve) => setTimeout(resolve, PATIENCE_WITH_THE_NETWORK, null)));
  return Promise.race([fetched.catch(() => null), overdue]);
}

/** On 507 the studio keeps an edit and tries it again, which one that stopped Python must not be. */
function refusal(reason) {
  const body = JSON.stringify({ code: `web_${reason}`, message: say(`web.${reason}`) });
  return { status: reason === "stopped" ? 500 : 507, headers: [["Content-Type", "application/json"]], body };
}

/** Resolves to {status, headers, body}. */
export async function answer(address, options = {}) {
  const card = cards.get(new URL(address, SITE).href);
  if (card) return { status: 200, headers: [["Content-Type", "image/svg+xml"]], body: card };
  const { path, query } = parsed(address);
  const request = new Request(SITE, options);
  const made = request.method === "GET" && ahead.answers[`${path}?${query}`];
  const early = made && (await madeAhead(made));
  if (early) return early;
  const { response, reason, hasChanged } = await (SLOW.test(path) ? labouring : editing).ask(
    { method: request.method, address: `/${path}?${query}`, headers: [...request.headers], body: await request.arrayBuffer() },
    { prints: NEEDS_PRINTING.test(path) },
  );
  if (hasChanged) listeners.forEach((listener) => queueMicrotask(listener));
  if (reason) return refusal(reason);
  return WITHOUT_BODY.includes(response.status) ? { ...response, body: null } : response;
}

export async function fetchHere(address, options) {
  const { body, ...head } = await answer(address, options);
  return new Response(body, head);
}

/** Resolves to nothing once Python runs, or to the reason why it cannot. */
export async function startPython() {
  const { reason } = await editing.ask({ method: "GET", address: "/api/web/ready", headers: [], body: new ArrayBuffer(0) });
  if (!reason) started.resolve();
  return reason;
}
