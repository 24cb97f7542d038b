// Hands files to the reader.

import { Refusal } from "../static/server.js";
import { attempt } from "../static/state.js";
import { fetchHere } from "./answers.js";

const KEPT_FOR = 60_000;

export function download(name, blob) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR);
}

export const downloadFrom = attempt(async (address, name) => {
  const response = await fetchHere(address);
  if (!response.ok) throw await response.json().then(({ code, message }) => new Refusal(code, message));
  const [, encoded, plain] = response.headers.get("Content-Disposition")?.match(/.*filename\*=UTF-8''(.+)|filename="?([^"]+)/) ?? [];
  download(name || (encoded ? decodeURIComponent(encoded) : plain), await response.blob());
});

/** A browser would fetch such a link from the host, past the service worker. */
export function downloadThroughPage(event) {
  const link = event.target.closest("a[download][href^='api/']");
  if (!link) return;
  event.preventDefault();
  downloadFrom(link.href, link.download);
}
