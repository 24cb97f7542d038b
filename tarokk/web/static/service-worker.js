// Serves one version of the site from the browser's own copy, and has the page answer for the studio's server.
// The build puts EDITION above this text: for each path, a packed file, its type and the stage at which it is fetched.
// A packed file is named by its content, so versions cannot mix, and an update fetches only what has changed.

const { scope } = registration;
// Several clubs' sites may share one origin.
const SHELF = `tarokk ${scope}`;
const OF_THE_SERVER = /^(api|cards)\//;
const EVERYTHING = ["page", "python", "afterwards"];
const BETWEEN_TRIES = 1000;
const MOST_TRIES = 30;

const fetching = new Map();
const received = new Map();

const filesOf = (stages) => Object.values(EDITION.files).filter(({ stage }) => stages.includes(stage));
const addressOf = (file) => `${scope}packed/${file.packed}`;

async function download(file) {
  const response = await fetch(addressOf(file));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const pieces = [];
  const reader = response.body.getReader();
  received.set(file.packed, 0);
  for (let piece; (piece = (await reader.read()).value); ) {
    pieces.push(piece);
    received.set(file.packed, received.get(file.packed) + piece.length);
  }
  // Unpacking checks the sum, so a login page or half a file is never kept.
  const content = await new Response(new Blob(pieces).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const whole = () => new Response(content, { headers: { "Content-Type": file.type } });
  // With the storage full, the site still works while there is a network.
  await caches.open(SHELF).then((shelf) => shelf.put(addressOf(file), whole())).catch(() => {});
  return whole;
}

const shelved = (file) => caches.match(addressOf(file), { cacheName: SHELF }).catch(() => undefined);

async function obtain(file) {
  const copy = await shelved(file);
  if (copy) return copy;
  if (!fetching.has(file.packed)) fetching.set(file.packed, download(file).finally(() => fetching.delete(file.packed)));
  return (await fetching.get(file.packed))();
}

/** Throws if the network fails, and is false if the storage does. */
async function stock(stages) {
  await Promise.all(filesOf(stages).map(obtain));
  return (await Promise.all(filesOf(stages).map(shelved))).every(Boolean);
}

async function install() {
  const isUpdate = Boolean(registration.active);
  const isKept = await stock(isUpdate ? EVERYTHING : ["page"]);
  if (isUpdate && !isKept) throw new Error("no room for the new version beside the old");
}

async function dropOtherVersions() {
  const own = new Set(Object.values(EDITION.files).map(addressOf));
  const shelf = await caches.open(SHELF);
  for (const { url } of await shelf.keys()) {
    if (!own.has(url) && !registration.installing && !registration.waiting) await shelf.delete(url);
  }
}

async function tabs() {
  const windows = await clients.matchAll();
  return windows.filter(({ frameType }) => frameType === "top-level");
}

/**
 * A tab says at once that it has heard, and answers when it can. One that is still loading hears nothing, so it is asked again.
 * Null if no answer will come: a request that stayed open would keep the next version from taking over.
 */
async function ask(tab, question) {
  const answered = Promise.withResolvers();
  let isHeard = false;
  for (let tries = 0; (isHeard || tries < MOST_TRIES) && (await clients.get(tab.id)); tries++) {
    if (!isHeard) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => (data === "heard" ? (isHeard = true) : answered.resolve(data));
      tab.postMessage(question, [port2]);
    }
    const answer = await Promise.race([answered.promise, new Promise((resolve) => setTimeout(resolve, BETWEEN_TRIES))]);
    if (answer) return answer;
  }
  return null;
}

/** For frames and pictures. A picture's request tells its tab; a frame's address names it. */
async function relay({ request, clientId }) {
  const id = new URL(request.url).searchParams.get("tab") ?? clientId;
  const open = await tabs();
  const tab = open.find((one) => one.id === id) ?? open[0];
  if (!tab) return Response.redirect(scope);
  const answer = await ask(tab, { address: request.url });
  if (!answer) return Response.error();
  const { body, ...head } = answer;
  return new Response(body, head);
}

const ERRANDS = {
  introduce: async (_, tab) => ({ id: tab.id, isAlone: (await tabs()).length === 1 }),
  stock: (stages) => stock(stages).then((isKept) => (isKept ? "kept" : "full"), () => "unreachable"),
  takeOver: () => skipWaiting(),
  async progress(stages) {
    const files = filesOf(stages);
    const have = await Promise.all(files.map(async (file) => ((await shelved(file)) ? file.size : (received.get(file.packed) ?? 0))));
    const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);
    return sum(have) / sum(files.map(({ size }) => size));
  },
};

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOtherVersions().catch(() => {})));

addEventListener("message", (event) => {
  const { errand, about } = event.data;
  event.waitUntil(ERRANDS[errand](about, event.source).then((answer) => event.ports[0].postMessage(answer)));
});

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (!(origin + pathname).startsWith(scope)) return;
  const path = (origin + pathname).slice(scope.length) || "index.html";
  if (OF_THE_SERVER.test(path)) event.respondWith(relay(event));
  else if (Object.hasOwn(EDITION.files, path)) event.respondWith(obtain(EDITION.files[path]));
});
