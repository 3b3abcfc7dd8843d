/** How far the download is, in bytes after decompression, and what is going on in a player's words. */
export type Progress = { loaded: number; total: number; step: string };

/** A bridge request as JSON, and the buffer that travels beside it. */
export type ToWorker = { request: string; data?: Uint8Array };

export type FromWorker =
  | { lock: string }
  | { progress: Progress }
  | { ready: true; restored?: boolean }
  | { outdated: true }
  | { failed: string }
  | { crashed: string }
  | { reply: string; memory?: number };
