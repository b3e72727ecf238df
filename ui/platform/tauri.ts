/** The only file that imports Tauri. It sends commands to Rust, and receives its events. */

// biome-ignore lint/style/noRestrictedImports: this is that file
import { Channel, invoke } from "@tauri-apps/api/core";
import type { AppEvent, Send } from "./generated";

const events = new Channel<AppEvent>();

/** The first command, `boot`, also tells the shell where to send the events. */
export const send: Send = (command, args) =>
  invoke(command, command === "boot" ? { ...args, listener: events } : args);

export function listen(listener: (event: AppEvent) => void): void {
  events.onmessage = listener;
}
