// The page's end of a worker. It starts with the first request, and again after a failure.

import { askKeeper } from "./keeper.js";

export class Python {
  #worker = null;
  #waiting = new Map();
  #count = 0;

  /** Resolves to {response, hasChanged}, or to {reason} if Python could not answer. */
  async ask(request, { prints = false } = {}) {
    // Pyodide waits for ever for a file that cannot be had.
    if (!this.#worker && (await askKeeper("stock", ["python"])) === "unreachable") return { reason: "unreachable" };
    this.#worker ??= this.#started();
    const id = ++this.#count;
    this.#worker.postMessage({ id, request, prints });
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  #started() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = () => this.#stop("stopped");
    worker.onmessage = ({ data }) => {
      if (data.stopped) return this.#stop(data.stopped);
      this.#waiting.get(data.id)?.(data);
      this.#waiting.delete(data.id);
    };
    return worker;
  }

  #stop(reason) {
    this.#worker?.terminate();
    this.#worker = null;
    this.#waiting.forEach((resolve) => resolve({ reason }));
    this.#waiting.clear();
  }
}
