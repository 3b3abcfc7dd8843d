// Much of Python's memory is empty. A snapshot is stored without those blocks, so that there is less to read and check.
// The stored form is the length in four bytes, a flag for each block that is kept, and then those blocks.

const BLOCK = 4096;
const HEADING = 4;

/**
 * @param {Uint8Array} memory
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function withoutZeros(memory) {
  const count = Math.ceil(memory.length / BLOCK);
  const stored = new Uint8Array(HEADING + count + memory.length);
  new DataView(stored.buffer).setUint32(0, memory.length);
  let end = HEADING + count;
  for (let number = 0; number < count; number++) {
    const block = memory.subarray(number * BLOCK, (number + 1) * BLOCK);
    if (!block.some(Boolean)) continue;
    stored[HEADING + number] = 1;
    stored.set(block, end);
    end += block.length;
  }
  return stored.subarray(0, end);
}

/** @param {Uint8Array} stored */
export function withZeros(stored) {
  const memory = new Uint8Array(new DataView(stored.buffer, stored.byteOffset).getUint32(0));
  const count = Math.ceil(memory.length / BLOCK);
  let start = HEADING + count;
  for (let number = 0; number < count; number++) {
    if (!stored[HEADING + number]) continue;
    memory.set(stored.subarray(start, start + BLOCK), number * BLOCK);
    start += BLOCK;
  }
  return memory;
}

/**
 * Empty the memory that Python has given back, by borrowing it in ever smaller pieces.
 * @param {{_malloc(size: number): number, _free(address: number): void, _sbrk(more: number): number, HEAPU8: Uint8Array}} heap
 */
export function clearFreeMemory(heap) {
  const end = heap._sbrk(0);
  /** @type {number[]} */
  const borrowed = [];
  for (let size = 256 * BLOCK; size > BLOCK; size /= 2) {
    let address = heap._malloc(size);
    // A piece past the end means that no free one of this size is left.
    for (; address && address + size <= end; address = heap._malloc(size)) {
      heap.HEAPU8.fill(0, address, address + size);
      borrowed.push(address);
    }
    heap._free(address);
  }
  for (const address of borrowed) heap._free(address);
}
