// Keeps Python's working folder in the browser's database, which all tabs share.
// A request's changes are stored together, and only if no other tab has stored any since the request began.
// No lock is held meanwhile, so a tab that a phone has put to sleep cannot stop the others.

const FILES = "files";
const COUNTS = "counts";
const GENERATION = "generation";

const outcome = (request) =>
  new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

const isSame = (one, other) => one.length === other.length && one.every((byte, index) => byte === other[index]);

export class StorageFailure extends Error {
  constructor(cause) {
    super(String(cause));
    this.reason = cause?.name === "QuotaExceededError" ? "storage_full" : "storage_refused";
  }
}

export class Mirror {
  #database = null;
  #generation = null;
  /** What the database held at that generation, by path. */
  #stored = new Map();
  /** Each file's node and time as last seen, so that only the touched ones are read. */
  #stamps = new Map();

  constructor(FS, folder, name) {
    Object.assign(this, { FS, folder, name });
  }

  /** Runs `work` on the latest files, again if another tab got in first. Its result comes once it is stored. */
  async transact(work) {
    for (;;) {
      await this.#using("readonly", (files, counts) => this.#catchUp(files, counts));
      const generation = this.#generation;
      // Until the changes are stored, the folder is not that of any generation.
      this.#generation = null;
      const result = work();
      const changes = this.#changes();
      if (changes.size && !(await this.#using("readwrite", (files, counts) => store(changes, generation, files, counts)))) continue;
      changes.forEach((file, path) => (file ? this.#stored.set(path, file) : this.#stored.delete(path)));
      this.#generation = changes.size ? generation + 1 : generation;
      this.#stamps = this.#present();
      return { result, hasChanged: changes.size > 0 };
    }
  }

  async #using(mode, work) {
    try {
      this.#database ??= await this.#open();
      const transaction = this.#database.transaction([FILES, COUNTS], mode, { durability: "strict" });
      const ended = new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }));
      const [result] = await Promise.all([work(transaction.objectStore(FILES), transaction.objectStore(COUNTS)), ended]);
      return result;
    } catch (failure) {
      this.#close();
      throw new StorageFailure(failure);
    }
  }

  async #open() {
    const opening = indexedDB.open(this.name);
    opening.onupgradeneeded = () => [FILES, COUNTS].forEach((name) => opening.result.createObjectStore(name));
    const database = await outcome(opening);
    database.onclose = database.onversionchange = () => this.#close();
    return database;
  }

  #close() {
    this.#database?.close();
    this.#database = this.#generation = null;
  }

  async #catchUp(files, counts) {
    const generation = (await outcome(counts.get(GENERATION))) ?? 0;
    if (generation === this.#generation) return;
    const [paths, contents] = await Promise.all([outcome(files.getAllKeys()), outcome(files.getAll())]);
    this.#stored = new Map(paths.map((path, index) => [path, contents[index]]));
    const present = this.#present();
    for (const path of present.keys()) if (!this.#stored.has(path)) this.FS.unlink(this.folder + path);
    for (const [path, { bytes, time }] of this.#stored) {
      const whole = this.folder + path;
      if (present.has(path) && isSame(this.FS.readFile(whole), bytes)) continue;
      this.FS.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
      this.FS.writeFile(whole, bytes);
      this.FS.utime(whole, time, time);
    }
    this.#generation = generation;
    this.#stamps = this.#present();
  }

  /** The new content by path, or null for a file that is gone. */
  #changes() {
    const present = this.#present();
    const changes = new Map([...this.#stored.keys()].filter((path) => !present.has(path)).map((path) => [path, null]));
    for (const [path, stamp] of present) {
      if (stamp === this.#stamps.get(path)) continue;
      const [bytes, before] = [this.FS.readFile(this.folder + path), this.#stored.get(path)];
      if (!before || !isSame(bytes, before.bytes)) changes.set(path, { bytes, time: Date.now() });
    }
    return changes;
  }

  #present(inner = "", found = new Map()) {
    for (const name of this.FS.readdir(this.folder + inner)) {
      if (name === "." || name === "..") continue;
      const path = `${inner}/${name}`;
      const { mode, ino, size, mtime } = this.FS.lstat(this.folder + path);
      if (this.FS.isDir(mode)) this.#present(path, found);
      else found.set(path, `${ino} ${size} ${Number(mtime)}`);
    }
    return found;
  }
}

async function store(changes, generation, files, counts) {
  if (((await outcome(counts.get(GENERATION))) ?? 0) !== generation) return false;
  try {
    changes.forEach((file, path) => (file ? files.put(file, path) : files.delete(path)));
    counts.put(generation + 1, GENERATION);
  } catch (failure) {
    files.transaction.abort();
    throw failure;
  }
  return true;
}
