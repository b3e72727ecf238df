/**
 * Keeps the worker's files in the browser's storage. Call one method at a time.
 *
 * The worker has all the files in memory, and no handle that could go stale. If the storage is
 * wiped, they are written again. If another tab has changed it, that tab's files are loaded, and any
 * games that we could not store are merged into them as a backup would be.
 */
import type { Failure } from "../../platform/generated";
import { type Blocks, type Changes, withChanges } from "../worker/blocks";
import type { Effects } from "../worker/main";
import { read, readVersion, type Version, write } from "./indexed-db";
import { readOldFiles, removeOldFiles } from "./old-files";
import { clearStashes, hasAnotherTabStashed, stash, stashed, storageIsBlocked } from "./stash";

interface Session {
  open(files: Blocks, others: Blocks[]): Promise<Effects>;
  files(): Promise<Blocks>;
}

function failureOf(thrown: unknown): Failure {
  const name = (thrown as Error | null)?.name;
  const isRefused = name === "SecurityError" || !window.indexedDB || storageIsBlocked();
  const cause = name === "QuotaExceededError" ? "full" : isRefused ? "forbidden" : "other";
  return { kind: "storage", cause, detail: String(thrown) };
}

export class Keeper {
  /** Why the last write failed. */
  failure: Failure | null = null;
  /** Whether the session has the stored games. Until then, only `open` is of use. */
  isCurrent = false;
  /** The stored version to which `unsaved` applies. */
  private base: Version = null;
  private unsaved: Changes = new Map();
  /** Whether there may be stashes, and old files, to remove once their games are stored. */
  private hasStashes = false;
  private hasOldFiles = false;

  constructor(private readonly session: Session) {}

  /** Finds out whether another tab has changed the games. */
  async check(): Promise<void> {
    const version = await readVersion().catch(() => this.base);
    if (version === null && this.base !== null) await this.startAfresh();
    if (version !== this.base || hasAnotherTabStashed(this.base)) this.isCurrent = false;
  }

  /** Begins a session on the stored games. Returns any files that are for the player. */
  async open(): Promise<File[]> {
    const nothing = { version: null, blocks: new Map() };
    const [{ version, blocks }, old] = await Promise.all([
      read().catch(() => nothing),
      readOldFiles(),
    ]);
    const ours = this.unsaved.size > 0 ? await this.session.files() : new Map();
    const madeBlind = version === null ? new Map() : withChanges(new Map(), stashed(null));
    const others = [old, madeBlind, ours].filter(({ size }) => size > 0);
    this.base = version;
    this.unsaved = stashed(version);
    // With nothing to merge them into, the files are taken as they are, grades and all.
    if (blocks.size + this.unsaved.size === 0) this.unsaved = new Map(others.shift());
    const { changes, downloads } = await this.session.open(
      withChanges(blocks, this.unsaved),
      others,
    );
    [this.isCurrent, this.hasStashes, this.hasOldFiles] = [true, true, old.size > 0];
    await this.store(changes);
    return downloads;
  }

  /** Stores the changes, with any earlier ones that could not be. */
  async store(changes: Changes = new Map()): Promise<void> {
    for (const [key, block] of changes) this.unsaved.set(key, block);
    try {
      await this.write();
      this.failure = null;
    } catch (thrown) {
      // A retry has nothing new to stash.
      if (changes.size > 0 || !this.failure) stash(this.base, this.unsaved);
      [this.failure, this.hasStashes] = [failureOf(thrown), true];
    }
  }

  private async write(): Promise<void> {
    while (this.unsaved.size > 0 && this.isCurrent) {
      const { isWritten, version } = await write(this.base, this.unsaved);
      if (isWritten) this.stored(version);
      else if (version === null) await this.startAfresh();
      else this.isCurrent = false;
    }
    if (this.hasOldFiles && this.isCurrent && this.base !== null) await removeOldFiles();
    this.hasOldFiles &&= !this.isCurrent;
  }

  private stored(version: Version): void {
    [this.base, this.unsaved] = [version, new Map()];
    if (this.hasStashes) clearStashes();
    this.hasStashes = false;
  }

  private async startAfresh(): Promise<void> {
    [this.base, this.unsaved] = [null, new Map(await this.session.files())];
  }
}
