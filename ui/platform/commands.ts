/** The calls into Rust, as `generated.ts` declares them. Each rejects with a `Failure`. */
import { createClient, type Send } from "./generated";

/** What carries the commands: Tauri in the window, and a worker in a browser. */
export interface Transport {
  send: Send;
  /** False while Rust is still loading. A command sent meanwhile waits for it. */
  readonly ready: boolean;
  /** Nobody waits any longer for the commands that have been sent so far. */
  leaveScreen?(): void;
}

/** Set at start-up, before anything is drawn. */
let current: Transport;

export function connect(transport: Transport): void {
  current = transport;
}

export function rustIsReady(): boolean {
  return current.ready;
}

export function leaveScreen(): void {
  current.leaveScreen?.();
}

export const commands = createClient((command, args) => current.send(command, args));
