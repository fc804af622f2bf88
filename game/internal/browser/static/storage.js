// Keeps the user's files in IndexedDB. A file is its pieces, under the keys [path, offset], so a recording grows cheaply.
import { Shelf } from "./loader.js";

// openFiles resolves to the stored pieces, in order, and the ways to change them. Without storage it resolves to null.
export async function openFiles() {
  const shelf = await Shelf.open("panzer8");
  if (!shelf) return null;
  const [keys, contents] = await shelf.use("readonly", (store) => [store.getAllKeys(), store.getAll()]);
  const whole = (path) => IDBKeyRange.bound([path, 0], [path, Infinity]);
  const change = (work) => shelf.use("readwrite", (store) => void work(store));
  return {
    pieces: keys.result.map(([path, offset], i) => ({ path, offset, content: contents.result[i] })),
    append: (path, offset, content) => change((store) => store.put(content, [path, offset])),
    replace: (old, path, content) =>
      change((store) => {
        store.delete(whole(old));
        store.delete(whole(path));
        store.put(content, [path, 0]);
      }),
    remove: (path) => change((store) => store.delete(whole(path))),
  };
}
