import { execFileSync } from "node:child_process";
import {
  chownSync,
  copyFileSync,
  existsSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { click, ROLL, scratchFolder } from "../shared/play";
import { open } from "../window/open";

const { HOTSEAT_DEB: DEB, HOTSEAT_VERSION: VERSION } = process.env;
const NOBODY = 65534;

const run = (program, args, input = "") =>
  execFileSync(program, args, { input, encoding: "utf8" }).trim();

/** Gives a script that runs a command as an ordinary user, in a new home and on their own bus. */
function ordinaryUser() {
  const home = scratchFolder();
  chownSync(home, NOBODY, NOBODY);
  copyFileSync(new URL("../window/bus.conf", import.meta.url), join(home, "bus.conf"));
  const script = `#!/bin/sh
    cd "$(dirname "$0")" || exit
    unset HOTSEAT_DATA_DIR $(env | grep -o '^XDG_[A-Z_]*')
    export HOME="$PWD" PATH=/usr/bin:/bin
    exec setpriv --reuid ${NOBODY} --regid ${NOBODY} --clear-groups \\
      dbus-run-session --config-file bus.conf -- "$@"`;
  const as = join(home, "as-user");
  writeFileSync(as, script, { mode: 0o755 });
  return { as, database: join(home, ".local/share/hotseat/hotseat.db") };
}

test("an ordinary user plays offline, and keeps their games through reinstalling and removal", async () => {
  expect(Object.keys(networkInterfaces())).toEqual(["lo"]);
  const { as, database } = ordinaryUser();
  const history = () => run(as, ["hotseat-cli", "history"]);

  run("dpkg", ["--install", DEB]);
  expect(run(as, ["hotseat", "--version"])).toBe(`hotseat ${VERSION}`);
  expect(readFileSync("/usr/share/mime/globs2", "utf8")).toContain("x-hotseat:*.hotseat");
  const openers = readFileSync("/usr/share/applications/mimeinfo.cache", "utf8");
  expect(openers).toContain("application/x-hotseat=Hotseat.desktop;");

  const app = await open("hotseat pig --seats Ann,Bob --target 10 --dice 6,4", { binary: as });
  await click(app, ROLL, ROLL);
  expect(await app.text(".ending h2")).toBe("Ann wins!");
  await app.close();

  const pig = "hotseat-cli pig --seats Cy,Di --target 10 --dice 5,5".split(" ");
  expect(run(as, pig, "r\nr\n")).toContain("Winner: Cy");
  const played = history();
  expect(played).toMatch(/Cy.*Di.*\n.*Ann.*Bob/);
  expect(statSync(database).uid).toBe(NOBODY);

  run("dpkg", ["--install", DEB]);
  expect(history()).toBe(played);

  const files = run("dpkg", ["--listfiles", "hotseat"]).split("\n");
  const own = files.filter((path) => /hotseat/i.test(path));
  expect(own).toContain("/usr/bin/hotseat");
  run("dpkg", ["--purge", "hotseat"]);
  expect(own.filter(existsSync)).toEqual([]);

  run("dpkg", ["--install", DEB]);
  expect(history()).toBe(played);
});
