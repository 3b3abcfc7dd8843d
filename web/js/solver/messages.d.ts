/** How far the download is, in bytes after decompression. */
export type Progress = { loaded: number; total: number };

/** Why the worker could not do something. */
export type Failure = {
  cause:
    | "connection"
    | "site"
    | "browser"
    | "unloaded"
    | "silent"
    | "stopped"
    | "crashed"
    | "mistake"
    | "other";
  detail?: string;
  path?: string;
  status?: number;
};

/** A bridge request as JSON, and the buffer that travels beside it. */
export type ToWorker = { request: string; data?: Uint8Array };

export type FromWorker =
  | { lock: string }
  | { progress: Progress }
  | { ready: true; restored?: boolean }
  | { outdated: true }
  | { failed: Failure }
  | { crashed: string }
  | { reply: string; memory?: number };
