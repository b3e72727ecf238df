/** The functions that Rust calls. `crates/web/src/worker.rs` declares them. */
import type { AppEvent } from "../../shared/generated";

/** What the worker tells the page besides the answers to its calls. */
export type Report =
  | { kind: "event"; event: AppEvent }
  | { kind: "download"; file: File }
  | { kind: "crashed"; reason: string };

/** Set by the worker before it calls Rust. */
export const context = {
  report: (_report: Report): void => {},
  savingFailed: (): void => {},
  uploads: [] as File[],
};

export function uploads(): File[] {
  return context.uploads;
}

export function readPart(file: File, from: number, to: number): Uint8Array {
  return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(from, to)));
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  // With no type, a phone's browser would guess one and add its extension to the name.
  const file = new File([bytes], name, { type: "application/octet-stream" });
  context.report({ kind: "download", file });
}

export function sendEvent(json: string): void {
  context.report({ kind: "event", event: JSON.parse(json) });
}

export function savingFailed(): void {
  context.savingFailed();
}

export function crashed(reason: string): void {
  context.report({ kind: "crashed", reason });
}

export function random(): bigint {
  const bits = crypto.getRandomValues(new BigUint64Array(1));
  return new DataView(bits.buffer).getBigUint64(0);
}
