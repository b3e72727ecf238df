/** The calls into Rust, as `generated.ts` declares them. Each rejects with a `Failure`. */
import { createClient } from "./generated";
import { send } from "./tauri";

export { listen } from "./tauri";
export const commands = createClient(send);
