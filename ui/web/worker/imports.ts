/** The functions that Rust calls. `crates/web/src/worker.rs` declares them. */
import type { AppEvent } from "../../shared/generated";
import { Disk } from "./disk";

/** What the worker tells the page besides the answers to its calls. */
export type Report = { kind: "event"; event: AppEvent } | { kind: "crashed"; reason: string };

/** Set by the worker before it calls Rust. */
export const context = {
  report: (_report: Report): void => {},
  uploads: [] as File[],
  downloads: [] as File[],
};

export const disk = new Disk();

/** With no type, a phone's browser would guess one and add its extension to the name. */
const TYPES: Record<string, string> = { png: "image/png", csv: "text/csv", txt: "text/plain" };

export function uploads(): File[] {
  return context.uploads;
}

export function readPart(file: File, from: number, to: number): Uint8Array {
  return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(from, to)));
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const type = TYPES[name.slice(name.lastIndexOf(".") + 1)] ?? "application/octet-stream";
  context.downloads.push(new File([bytes], name, { type }));
}

export function sendEvent(json: string): void {
  context.report({ kind: "event", event: JSON.parse(json) });
}

export function crashed(reason: string): void {
  context.report({ kind: "crashed", reason });
}

export function random(): bigint {
  const bits = crypto.getRandomValues(new BigUint64Array(1));
  return new DataView(bits.buffer).getBigUint64(0);
}
