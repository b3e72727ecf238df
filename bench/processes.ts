/** What Linux's /proc says of a process group. */
import { readdirSync, readFileSync } from "node:fs";

/** The kernel cuts names to 15 characters. */
const WEB_PROCESS = "WebKitWebProces";

/** In MiB. A page that several processes share is split between them, so the sum is fair. */
export function proportionalSetSize(group: number): number {
  const { all } = members(group);
  return all.reduce((sum, id) => sum + field(`/proc/${id}/smaps_rollup`, "Pss"), 0) / 1024;
}

/** How often the thread that runs the page's scripts has gone to sleep, and so has woken. */
export function pageWakeUps(group: number): number {
  return field(`/proc/${members(group).web}/status`, "voluntary_ctxt_switches");
}

/** The pages that WebKitGTK has open on this machine, in any program. */
export function webProcessCount(): number {
  return running().filter(({ name }) => name === WEB_PROCESS).length;
}

function members(group: number): { all: string[]; web: string } {
  const found = running().filter((process) => process.group === group);
  const web = found.find(({ name }) => name === WEB_PROCESS);
  if (!web) throw new Error("WebKit's web process is not among the app's, and would go uncounted");
  return { all: found.map(({ id }) => id), web: web.id };
}

function running() {
  return readdirSync("/proc")
    .filter((entry) => /^\d+$/.test(entry))
    .flatMap((id) => {
      const [, name, state, group] = /\((.*)\) (\S) \d+ (\d+)/.exec(stat(id)) ?? [];
      return state === "Z" ? [] : [{ id, name, group: Number(group) }];
    });
}

function stat(id: string): string {
  try {
    return readFileSync(`/proc/${id}/stat`, "utf8");
  } catch {
    // It ended after the folder was listed.
    return "";
  }
}

function field(path: string, name: string): number {
  const value = new RegExp(`^${name}:\\s*(\\d+)`, "m").exec(readFileSync(path, "utf8"))?.[1];
  if (value === undefined) throw new Error(`${path} has no ${name}`);
  return Number(value);
}
