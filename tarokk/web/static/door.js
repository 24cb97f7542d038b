// All that a first visit runs: it installs the service worker, which then serves the site at this same address.

const MOST_TRIES = 3;

function show(id) {
  for (const part of document.querySelectorAll("[data-state]")) part.hidden = part.dataset.state !== id;
}

function installed(worker) {
  return new Promise((resolve) => worker.addEventListener("statechange", () => worker.state !== "installing" && resolve()));
}

async function enter() {
  if (!isSecureContext) return show("insecure");
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream || !Promise.withResolvers) return show("old_browser");
  let registration;
  try {
    // A browser that is told to pass service workers by would come back here for ever.
    const tries = Number(sessionStorage.getItem("door")) + 1;
    sessionStorage.setItem("door", tries % (MOST_TRIES + 1));
    if (tries > MOST_TRIES) return show("storage_refused");
    const registering = navigator.serviceWorker.register("service-worker.js");
    registration = await registering.catch((failure) => (failure instanceof TypeError ? null : Promise.reject(failure)));
  } catch {
    return show("storage_refused");
  }
  if (registration?.installing && !registration.active) await installed(registration.installing);
  if (!registration?.active && !registration?.waiting) return show("unreachable");
  await navigator.serviceWorker.ready;
  location.reload();
}

enter();
