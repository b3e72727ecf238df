/** The functions that Rust calls. `crates/web/src/worker.rs` declares them. */
import type { AppEvent } from "../../platform/generated";
import { Disk } from "./disk";

/** What the worker tells the page besides the answers to its calls. */
export type Report = { kind: "event"; event: AppEvent } | { kind: "crashed"; reason: string };

/** What the solvers have said so far to one command, which is run again after each answer. */
export interface Solved {
  seed: bigint;
  /** By their questions. Both are text that only Rust reads. */
  answers: Map<string, string>;
}

/** Set by the worker before it calls Rust. */
export const context = {
  solved: { seed: 0n, answers: new Map() } as Solved,
  /** The question at which the running command has stopped. */
  unanswered: null as string | null,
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

export function answerTo(question: string): string | undefined {
  const answer = context.solved.answers.get(question);
  if (answer === undefined) context.unanswered = question;
  return answer;
}

export function seed(): bigint {
  return context.solved.seed;
}

export function sendEvent(json: string): void {
  context.report({ kind: "event", event: JSON.parse(json) });
}

export function crashed(reason: string): void {
  context.report({ kind: "crashed", reason });
}

export { random } from "./random";
