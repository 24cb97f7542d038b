// One Python, which answers the studio's requests in turn and plays a comparison's deals in between.

import { loadPyodide } from "../python/pyodide.mjs";
import { Mirror, StorageFailure } from "./files.js";

const SITE = new URL("..", location).href;
const FOLDER = "/tarokk";
const LIBRARY = "/library";

class Unreachable extends Error {
  reason = "unreachable";
}

async function fetched(path) {
  try {
    return await (await fetch(SITE + path)).arrayBuffer();
  } catch {
    throw new Unreachable(path);
  }
}

/** A bundle is the length of its list of files, that list, and their contents end to end. */
function unpack({ FS, runPython }, bundle) {
  let at = 4 + new DataView(bundle).getUint32(0);
  for (const [path, size] of JSON.parse(new TextDecoder().decode(new Uint8Array(bundle, 4, at - 4)))) {
    const whole = `${LIBRARY}/${path}`;
    FS.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
    FS.writeFile(whole, new Uint8Array(bundle, at, size), { canOwn: true });
    at += size;
  }
  runPython("import importlib; importlib.invalidate_caches()");
}

async function start() {
  const env = { PYTHONPATH: LIBRARY, TAROKK_PLUGINS: `${LIBRARY}/club/plugins`, TAROKK_LOCALES: `${LIBRARY}/club/locales` };
  const [pyodide, ...bundles] = await Promise.all([
    loadPyodide({ indexURL: `${SITE}python/`, packageBaseUrl: `${SITE}python/`, env }),
    fetched("python/libraries"),
    fetched("python/tarokk"),
  ]);
  bundles.forEach((bundle) => unpack(pyodide, bundle));
  pyodide.FS.mkdir(FOLDER);
  const studio = pyodide.pyimport("tarokk.web.serving").start(FOLDER);
  return { pyodide, studio, mirror: new Mirror(pyodide.FS, FOLDER, `tarokk ${SITE}`) };
}

const starting = start();
let turn = starting;
let printing = null;
let isPlaying = false;

function inTurn(work) {
  const done = turn.then(() => starting).then(work);
  turn = done.catch(() => {});
  return done;
}

function learnPrinting() {
  printing ??= Promise.all([starting, fetched("python/printing")]).then(([{ pyodide }, bundle]) => unpack(pyodide, bundle));
  return printing.catch((failure) => {
    printing = null;
    throw failure;
  });
}

function respond(studio, { method, address, headers, body }) {
  const answer = studio.answer(method, address, JSON.stringify(headers), body);
  const [status, head, content] = answer.toJs();
  answer.destroy();
  return { status, headers: JSON.parse(head), body: content };
}

/** Lets waiting requests in. A timer would not do, since a hidden tab's timers are slowed down. */
function pause() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

async function playOn() {
  if (isPlaying) return;
  isPlaying = true;
  while (await inTurn(({ studio }) => studio.play_on())) await pause();
  isPlaying = false;
}

/** Python cannot be trusted after any other failure, such as running out of memory, and the page replaces it. */
function giveUp(failure) {
  console.error(failure);
  postMessage({ stopped: failure.reason ?? "stopped" });
}

onmessage = async ({ data: { id, request, prints } }) => {
  try {
    if (prints) await learnPrinting();
    const { result, hasChanged } = await inTurn(({ studio, mirror }) => mirror.transact(() => respond(studio, request)));
    postMessage({ id, response: result, hasChanged });
    await playOn();
  } catch (failure) {
    if (failure instanceof StorageFailure || failure instanceof Unreachable) postMessage({ id, reason: failure.reason });
    else giveUp(failure);
  }
};

starting.catch(giveUp);
