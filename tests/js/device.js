/** A device for the model's tests: real storage code over a fake localStorage, a calendar, and tabs. */

import { test } from "node:test";
import { puzzlesOf } from "../../web/js/features/stats/results.js";
import { formatAddress, parseAddress } from "../../web/js/game/address.js";
import { shownGame, viewOf } from "../../web/js/model/games.js";
import { EMPTY_MODEL, reduce } from "../../web/js/model/reduce.js";
import { readStorage, saveChanges } from "../../web/js/state/saving.js";

/** Ids rise with time, and no two devices share one. */
let lastId = 0;

export class Device {
  tabs = [];
  #days = 0;
  #written = new Set();

  constructor(items = {}) {
    const change = (key, value) => {
      if (value === undefined) delete storage[key];
      else storage[key] = value;
      this.#written.add(key.replace("tilewise.", ""));
    };
    const methods = { getItem: (key) => storage[key] ?? null, setItem: change, removeItem: change };
    const storage = Object.assign(Object.create(methods), items);
    this.storage = storage;
    this.#use();
  }

  /** Devices take turns with the one global `localStorage`. */
  #use() {
    Object.defineProperty(globalThis, "localStorage", { value: this.storage, configurable: true });
  }

  get today() {
    return new Date(Date.UTC(2026, 0, 1 + this.#days)).toISOString().slice(0, 10);
  }

  midnight() {
    this.#days++;
    for (const tab of this.tabs) tab.do("tidy");
  }

  /** Open a tab at a bookmark, or with `id` reload one. */
  open(id) {
    this.#use();
    const tab = new Tab(this);
    this.tabs.push(tab);
    this.apply(tab, readStorage(tab.model));
    return (tab.model.games[id] ? tab.do("reopen", { id }) : tab.do("arrive")).do("tidy");
  }

  close(tab) {
    this.tabs = this.tabs.filter((other) => other !== tab);
  }

  restart() {
    this.tabs = [];
    return this.open();
  }

  apply(tab, action) {
    this.#use();
    const before = tab.model;
    tab.model = reduce(before, { ...action, today: this.today, newId: String(++lastId).padStart(7, "0") });
    if (action.type === "sync") return;
    saveChanges(before, tab.model);
    const names = [...this.#written];
    this.#written.clear();
    for (const other of this.tabs)
      if (other !== tab && names.length) this.apply(other, readStorage(other.model, names));
  }
}

class Tab {
  model = EMPTY_MODEL;

  constructor(device) {
    this.device = device;
  }

  get game() {
    return viewOf(this.model);
  }

  get stored() {
    return shownGame(this.model);
  }

  do(type, fields) {
    this.device.apply(this, { type, ...fields });
    return this;
  }

  choose(changes) {
    return this.do("choose", { changes });
  }

  /** What a bookmark of this tab would hold. */
  get address() {
    return formatAddress(this.game);
  }

  link(fragment, more) {
    return this.do("link", { game: parseAddress(fragment), ...more });
  }

  /** Enter rows such as `soare:01102`, and tap their tiles. */
  play(...rows) {
    for (const [guess, pattern] of rows.map((row) => row.split(":"))) {
      const row = this.do("enter", { guess }).game.rows.length - 1;
      for (const col of [...pattern].keys())
        while (this.game.rows[row].split(":")[1][col] !== pattern[col])
          this.do("turn", { row, col, board: 0 });
      this.do("confirm");
    }
    return this;
  }
}

/** A test that starts with one tab of a new device. */
export const scene = (name, run) =>
  test(name, () => {
    const device = new Device();
    run(device.open(), device);
  });

/** What Statistics lists, such as "Wordle 1,657 won 3". */
export const listed = (tab) =>
  puzzlesOf(tab.model).map(({ name, result }) => `${name} ${result.outcome} ${result.rows.length}`);
