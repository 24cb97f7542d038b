// Edits that the server does not have yet. They outlive the page: any other page sends what a closed one left.

// Several sites may share an origin, and so its storage.
const PREFIX = `outbox ${location.pathname.replace(/[^/]*$/, "")} `;

export const newId = () => [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** Names this page, from its loading to its end. */
export const author = newId();
export const outbox = [];
let isStored = true;

// Held for as long as the page lives, which is how others know that its edits are being seen to.
await new Promise((held) => navigator.locks.request(PREFIX + author, () => new Promise(() => held())));

export function store() {
  try {
    if (outbox.length) localStorage.setItem(PREFIX + author, JSON.stringify(outbox));
    else localStorage.removeItem(PREFIX + author);
    isStored = true;
  } catch {
    isStored = false;
  }
}

function adopt(key) {
  outbox.push(...(JSON.parse(localStorage.getItem(key)) ?? []).map((edit) => ({ ...edit, wasSent: true })));
  store();
  if (isStored) localStorage.removeItem(key);
}

export function adoptOrphans(then) {
  const awaited = new Set();
  const look = (key) => {
    if (!key?.startsWith(PREFIX) || awaited.has(key)) return;
    awaited.add(key);
    navigator.locks.request(key, () => {
      adopt(key);
      then();
    });
  };
  Object.keys(localStorage).forEach(look);
  addEventListener("storage", (event) => look(event.key));
}

addEventListener("beforeunload", (event) => {
  if (outbox.length && !isStored) event.preventDefault();
});
