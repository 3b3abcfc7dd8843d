// Which stored snapshots reach Pyodide. The browser tests restore real ones.
import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { beforeEach, test } from "node:test";
import { withoutZeros, withZeros } from "../../web/worker/zeros.js";

const entries = new Map();
const device = { userAgent: "Engine 1", storage: { estimate: async () => ({ quota: 1e9, usage: 0 }) } };
const caches = {
  match: async (key) => entries.get(key)?.clone(),
  open: async () => ({ put: async (key, response) => entries.set(key, response) }),
  delete: async () => entries.clear(),
};
const location = { href: "http://127.0.0.1/site/worker.js" };
for (const [name, value] of Object.entries({ navigator: device, crypto: webcrypto, caches, location }))
  Object.defineProperty(globalThis, name, { value });
const snapshots = await import("../../web/worker/snapshot.js");
const { findSnapshot, saveSnapshot, wantsSnapshot } = snapshots;

async function restoreSnapshot(version, load, files) {
  const stored = await findSnapshot(version);
  return stored ? snapshots.restoreSnapshot(stored, load, files) : null;
}

const files = Promise.resolve([]);
const load = async (_files, options) => ({
  memory: options()._loadSnapshot,
  makeMemorySnapshot: () => Uint8Array.of(1, 2, 3, 0),
  _module: { HEAPU8: new Uint8Array(4), _sbrk: () => 3, _malloc: () => 0, _free() {} },
  pyimport: () => ({ seed() {} }),
});

beforeEach(async () => {
  entries.clear();
  await saveSnapshot("one", load, files, () => {});
});

test("a sound snapshot is restored, without the memory that was never used", async () => {
  assert.deepEqual([...(await restoreSnapshot("one", load, files)).memory], [1, 2, 3]);
  assert.equal(await wantsSnapshot("one"), false);
});

test("one of other code, or of another engine, is not used and makes way", async () => {
  assert.equal(await restoreSnapshot("two", load, files), null);
  device.userAgent = "Engine 2";
  assert.equal(await restoreSnapshot("one", load, files), null);
  assert.deepEqual([await wantsSnapshot("one"), entries.size], [true, 0]);
});

test("a damaged one is discarded", async () => {
  for (const [key, response] of entries) entries.set(key, new Response(Uint8Array.of(1, 2, 2), response));
  assert.deepEqual([await restoreSnapshot("one", load, files), entries.size], [null, 0]);
});

test("so is one that Pyodide refuses", async () => {
  const refuse = () => Promise.reject(new Error("Snapshot build id mismatch"));
  assert.deepEqual([await restoreSnapshot("one", refuse, files), entries.size], [null, 0]);
});

test("none is made when storage is short", async () => {
  device.storage.estimate = async () => ({ quota: 1e9, usage: 0.95e9 });
  assert.equal(await wantsSnapshot("two"), false);
});

test("memory is stored without its empty blocks, and comes back the same", () => {
  for (const length of [0, 5, 4096, 100_001]) {
    const memory = new Uint8Array(length + 3).subarray(3);
    for (const place of [0, 4095, 8192, 12_288, length - 1]) memory[place] = 7;
    assert.deepEqual(withZeros(withoutZeros(memory)), memory.slice());
    assert.ok(withoutZeros(memory).length < 17_000);
  }
});
