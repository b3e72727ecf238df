import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export function inTarget(path: string): string {
  return resolve(ROOT, process.env.CARGO_TARGET_DIR || "target", path);
}

/** The path of a program in Cargo's target folder. */
export function built(path: string): string {
  const program = inTarget(path);
  if (!existsSync(program)) {
    throw new Error(`${program} is missing: \`cargo xtask test\` or \`bench\` builds it`);
  }
  return program;
}
