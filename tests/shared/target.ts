import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The path of a program in Cargo's target folder. */
export function built(path: string): string {
  const program = resolve(ROOT, process.env.CARGO_TARGET_DIR || "target", path);
  if (!existsSync(program)) {
    throw new Error(`${program} is missing: \`cargo xtask test\` or \`bench\` builds it`);
  }
  return program;
}
