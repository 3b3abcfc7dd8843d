/** The player's lists, kept on this device. IndexedDB holds them, since a file can outgrow localStorage. */

/**
 * @typedef {{name: string, bytes: ArrayBuffer}} WordFile
 * @typedef {{words: WordFile | null, answers: WordFile | null, length: number, foldAccents: boolean, keepLetters: string}} Recipe
 * The files as they were picked, and how to read them. A length of 0 leaves the choice to Python.
 * @typedef {{version: number, name: string, count: number, recipe: Recipe}} KeptList
 */

// Version 1 always had a file of words, and is otherwise the same.
const VERSION = 2;
const STORE = "lists";

/** Lists last for the visit even where storage is blocked or full. @type {Map<string, KeptList>} */
const thisVisit = new Map();

/** @returns {Promise<KeptList[]>} */
export async function keptLists() {
  const saved = await transact("readonly", (store) => store.getAll()).catch(() => []);
  return [...saved.filter((list) => isSound(list) && !thisVisit.has(list.name)), ...thisVisit.values()];
}

/** The stored lists that cannot be used. They stay until the player removes them. @returns {Promise<{name: string, isNewer: boolean}[]>} */
export async function unusableLists() {
  const saved = await transact("readonly", (store) => store.getAll()).catch(() => []);
  return saved
    .filter((list) => !isSound(list) && !thisVisit.has(list.name))
    .map(({ name, version }) => ({ name, isNewer: version > VERSION }));
}

/** Says whether the list will outlast this visit. @param {string} name @param {number} count @param {Recipe} recipe */
export function keep(name, count, recipe) {
  const list = { version: VERSION, name, count, recipe };
  thisVisit.set(name, list);
  return transact("readwrite", (store) => store.put(list)).then(Boolean, () => false);
}

/** @param {string} name */
export async function forget(name) {
  thisVisit.delete(name);
  await transact("readwrite", (store) => store.delete(name)).catch(() => {});
}

/** @param {any} list */
function isSound({ version, count, recipe }) {
  const files = [recipe?.words, recipe?.answers].filter(Boolean);
  return (
    [1, VERSION].includes(version) &&
    [count, recipe?.length].every((number) => Number.isInteger(number) && number > 0) &&
    files.length > 0 &&
    files.every(({ name, bytes }) => typeof name === "string" && bytes instanceof ArrayBuffer)
  );
}

/** @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<T>} act @returns {Promise<T>} */
async function transact(mode, act) {
  const database = await openDatabase();
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, mode);
    const request = act(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
    database.close();
  });
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("tilewise-own-words", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "name" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
