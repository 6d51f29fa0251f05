/**
 * Runs the page's modules under Node as a browser's tab would: each tab has its own copy of them and
 * its own globals. It needs Node's --experimental-vm-modules, and before Node 22 its WebSocket flag.
 */
import { readFileSync } from "node:fs";
import vm from "node:vm";
import { IDBKeyRange } from "fake-indexeddb";

const STATIC = new URL("../../static/", import.meta.url);
const BORROWED = `AbortController AbortSignal CustomEvent Event EventTarget MessageChannel URL
  URLSearchParams crypto performance queueMicrotask structuredClone`.split(/\s+/);

/** Web Storage over a plain object. `onWrite` may throw, as a full disk does. */
export function webStorage(values, onWrite = () => {}) {
  const methods = {
    getItem: (key) => values[key] ?? null,
    removeItem: (key) => delete values[key],
    setItem(key, text) {
      onWrite(key, text);
      values[key] = text;
    },
  };
  return new Proxy(values, { get: (_, name) => methods[name] });
}

/** Gives a function that imports a file of static/ into a realm with these globals. */
function moduleLoader(globals) {
  const context = vm.createContext(globals);
  const modules = new Map();
  let queue = Promise.resolve();

  function find(path, from) {
    const url = new URL(path, from?.identifier ?? STATIC);
    if (!modules.has(url.href)) {
      const prefix = url.href.endsWith(".json") ? "export default " : "";
      const options = { context, identifier: url.href, importModuleDynamically: load };
      modules.set(url.href, new vm.SourceTextModule(prefix + readFileSync(url, "utf8"), options));
    }
    return modules.get(url.href);
  }

  async function load(path, from) {
    const module = find(path, from);
    // Node cannot link two graphs at once if they share a module.
    queue = queue.then(() => module.status === "unlinked" && module.link(find));
    await queue;
    await module.evaluate();
    return module;
  }

  return async (path) => (await load(path)).namespace;
}

export class BrowserTab extends EventTarget {
  /** @type {Map<object, {run: () => void, ms: number}>} */
  #timers = new Map();
  isClosed = false;

  /** @param {object} globals What the device gives its tabs: storage and the network. */
  constructor(globals) {
    super();
    const document = Object.assign(new EventTarget(), { getElementById: () => null });
    const clear = (timer) => this.#timers.delete(timer) && clearInterval(timer);
    this.globals = {
      ...Object.fromEntries(BORROWED.map((name) => [name, globalThis[name]])),
      ...{ IDBKeyRange, document, navigator: {}, sessionStorage: webStorage({}) },
      ...{ clearTimeout: clear, clearInterval: clear },
      addEventListener: (type, listener) => this.addEventListener(type, listener),
      setInterval: (run, ms) => this.#every(ms, run),
      setTimeout: (run, ms, ...values) => {
        const timer = this.#every(ms, () => [clear(timer), run(...values)]);
        return timer;
      },
      FileReader: class {
        async readAsText(file) {
          this.result = await file.text();
          this.onload();
        }
      },
      ...globals,
    };
    this.import = moduleLoader(this.globals);
  }

  #every(ms, run) {
    if (this.isClosed) return;
    const timer = setInterval(run, ms);
    this.#timers.set(timer, { run, ms });
    return timer;
  }

  /** Fires, once, each timer that was set for this long. */
  fireTimers(ms) {
    for (const timer of [...this.#timers.values()]) if (timer.ms === ms) timer.run();
  }

  close() {
    this.dispatchEvent(new Event("pagehide"));
    this.isClosed = true;
    for (const timer of this.#timers.keys()) clearInterval(timer);
    this.dispatchEvent(new Event("close"));
  }
}
