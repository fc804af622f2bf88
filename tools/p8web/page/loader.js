// Fetches a Go program and its files, keeps them for the next visit, and runs it.
// It asks nothing of the web server, and uses nothing that a page without TLS lacks.

const element = (id) => document.getElementById(id);

async function request(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Error(`${address} could not be fetched: the server does not answer`);
  });
  if (!response.ok) throw new Error(`${address} could not be fetched: the server answers ${response.status}`);
  return response;
}

export async function fetchJSON(address) {
  return (await request(address, { cache: "no-cache" })).json();
}

// Shelf is one store of IndexedDB. Where the browser has none to give, open resolves to null.
export class Shelf {
  static open(name) {
    return new Promise((resolve, reject) => {
      const opening = indexedDB.open(name);
      opening.onupgradeneeded = () => opening.result.createObjectStore("shelf");
      opening.onsuccess = () => resolve(new Shelf(opening.result));
      opening.onerror = reject;
    }).catch(() => null);
  }

  constructor(database) {
    this.database = database;
  }

  // use lets work make requests, which succeed or fail together. It resolves to what work returns.
  use(mode, work) {
    return new Promise((resolve, reject) => {
      const transaction = this.database.transaction("shelf", mode);
      const requests = work(transaction.objectStore("shelf"));
      transaction.oncomplete = () => resolve(requests);
      transaction.onabort = () => reject(transaction.error);
      // At once, since the page may be about to close. Not for reading: Chromium would then complete before large values are there.
      if (mode === "readwrite") transaction.commit();
    });
  }
}

// Downloads fetches files that are gzip inside, and are described as {name, size}. A name must change with the content.
export class Downloads {
  #shelf;
  #transfers = new Map(); // by name: {size, arrived, awaited, done}

  // open drops what earlier visits have kept, unless it is among the files.
  static async open(files) {
    const downloads = new Downloads();
    const shelf = (downloads.#shelf = await Shelf.open("downloads " + new URL(".", location).pathname));
    const kept = await shelf?.use("readonly", (store) => store.getAllKeys());
    const outdated = (kept?.result ?? []).filter((name) => !files.some((file) => file.name === name));
    await shelf?.use("readwrite", (store) => outdated.forEach((name) => store.delete(name)));
    return downloads;
  }

  // get resolves to a file's content, and shows the progress meanwhile.
  async get(folder, file) {
    const transfer = this.#start(folder, file);
    transfer.awaited = true;
    try {
      const unpacked = (await transfer.done).stream().pipeThrough(new DecompressionStream("gzip"));
      return new Uint8Array(await new Response(unpacked).arrayBuffer());
    } finally {
      transfer.arrived = transfer.size;
      this.#showProgress();
    }
  }

  // prefetch fetches files one by one, unseen. What fails is tried again when it is needed.
  async prefetch(folder, files) {
    for (const file of files) await this.#start(folder, file).done.catch(() => {});
  }

  #start(folder, file) {
    if (!this.#transfers.has(file.name)) {
      const transfer = { size: file.size, arrived: 0 };
      this.#transfers.set(file.name, transfer);
      transfer.done = this.#obtain(folder, file, transfer);
      transfer.done.catch(() => this.#transfers.delete(file.name));
    }
    return this.#transfers.get(file.name);
  }

  async #obtain(folder, file, transfer) {
    const kept = await this.#shelf?.use("readonly", (store) => store.get(file.name)).catch(() => null);
    if (kept?.result) return new Blob([kept.result]);

    this.#showProgress();
    const counter = new TransformStream({
      transform: (part, next) => {
        transfer.arrived += part.length;
        this.#showProgress();
        next.enqueue(part);
      },
    });
    const response = await request(folder + file.name, { cache: "no-store" });
    const content = await new Response(response.body.pipeThrough(counter)).arrayBuffer().catch(() => null);
    if (content?.byteLength !== file.size) throw new Error(`${folder + file.name} did not arrive whole`);
    this.#shelf?.use("readwrite", (store) => store.put(content, file.name)).catch(() => {}); // then it is fetched again next time
    return new Blob([content]);
  }

  #showProgress() {
    const bar = element("progress");
    const awaited = [...this.#transfers.values()].filter((transfer) => transfer.awaited);
    bar.max = awaited.reduce((sum, transfer) => sum + transfer.size, 0);
    bar.value = awaited.reduce((sum, transfer) => sum + transfer.arrived, 0);
    bar.hidden = awaited.every((transfer) => transfer.arrived >= transfer.size);
    if (bar.hidden) awaited.forEach((transfer) => (transfer.awaited = false));
  }
}

// addKeyButtons offers keys, as {text: key}, and fullscreen on buttons that appear once a finger has touched the screen.
export function addKeyButtons(keys) {
  const add = (text, action) => {
    const button = Object.assign(document.createElement("button"), { textContent: text, onclick: action, tabIndex: -1 });
    button.onmousedown = (event) => event.preventDefault(); // the focus stays where it is
    element("buttons").append(button);
  };
  for (const [text, key] of Object.entries(keys)) {
    add(text, () => ["keydown", "keyup"].forEach((type) => dispatchEvent(new KeyboardEvent(type, { key, code: key }))));
  }
  if (document.fullscreenEnabled) {
    add("Full", () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()));
  }
  addEventListener("pointerup", (event) => document.body.classList.toggle("touched", event.pointerType === "touch"));
}

// run runs the {code, args} that prepare resolves to, and in the end says on the page how that went.
export async function run(prepare) {
  let ending;
  element("notice").textContent = "";
  try {
    const { code, args } = await prepare();
    ending = await execute(code, args);
  } catch (error) {
    ending = `The game could not start: ${error.message}.`;
  }
  document.exitPointerLock?.();
  document.body.classList.add("ended");
  element("progress").hidden = true;
  element("panel").replaceChildren();
  element("notice").textContent = ending;
  Object.assign(element("again"), { hidden: false, onclick: () => location.reload() }).focus();
}

async function execute(code, args) {
  const errorStream = 2, longestReport = 1500;
  const write = globalThis.fs.writeSync;
  let report = "", status = 0;
  globalThis.fs.writeSync = (stream, bytes) => {
    if (stream === errorStream) report = (report + new TextDecoder().decode(bytes)).slice(-100 * longestReport);
    return write(stream, bytes);
  };
  const go = Object.assign(new Go(), { argv: [document.title, ...args], exit: (exitCode) => (status = exitCode) });
  const { instance } = await WebAssembly.instantiate(code, go.importObject);
  globalThis.programMemory = instance.exports.mem; // lets the window show its pixels without copying them out
  await go.run(instance);
  go._scheduledTimeouts.forEach((timer) => clearTimeout(timer)); // or they would call the program that has ended
  if (status === 0) return "The game has ended.";
  const crash = report.search(/^(panic|fatal error):/m);
  return "The game has failed:\n" + (crash < 0 ? report.slice(-longestReport) : report.slice(crash, crash + longestReport));
}
