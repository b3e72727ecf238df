import { execFileSync, spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { languageTags } from "../../ui/catalogue/read";
import { scratchFolder } from "../shared/play";

const { HOTSEAT_DEB: DEB, HOTSEAT_RPM: RPM, HOTSEAT_VERSION: VERSION } = process.env;
// The debug builds' programs are larger, so their package has a limit of its own.
const MOST_MIB = process.env.HOTSEAT_PROFILE === "debug" ? 20 : 12;

const ENTRY = "usr/share/applications/Hotseat.desktop";
const METAINFO = "usr/share/metainfo/games.hotseat.Hotseat.metainfo.xml";
const FILES = [
  ENTRY,
  METAINFO,
  "usr/share/doc/hotseat/copyright",
  "usr/share/doc/hotseat/THIRD-PARTY-LICENSES.txt",
  "usr/share/mime/packages/games.hotseat.Hotseat.xml",
  "usr/share/icons/hicolor/scalable/apps/hotseat.svg",
  ...[16, 24, 32, 48, 64, 128, 256, 512].map(
    (size) => `usr/share/icons/hicolor/${size}x${size}/apps/hotseat.png`,
  ),
  ...["hotseat", "hotseat-cli"].flatMap((program) => [
    `usr/bin/${program}`,
    `usr/share/man/man1/${program}.1.gz`,
    `usr/share/bash-completion/completions/${program}`,
    `usr/share/fish/vendor_completions.d/${program}.fish`,
  ]),
];

const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8" }).trim();

function expectToPass(program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: "utf8" });
  expect(status, `${program}: ${stdout}${stderr}`).toBe(0);
}

function unpacked() {
  const folder = scratchFolder();
  run("dpkg-deb", "--extract", DEB, folder);
  return folder;
}

test(`the .deb is under ${MOST_MIB} MiB, and has its files, version and dependencies`, () => {
  expect(statSync(DEB).size).toBeLessThan(MOST_MIB << 20);
  const listed = run("dpkg-deb", "--contents", DEB).split(/\s+(?:\.\/)?/);
  const zsh = "usr/share/zsh/vendor-completions/_hotseat-cli";
  expect(listed).toEqual(expect.arrayContaining([...FILES, zsh]));
  expect(run("dpkg-deb", "--field", DEB, "Version")).toBe(VERSION);
  expect(run("dpkg-deb", "--field", DEB, "Depends")).toMatch(/libc6 \(>= .*libwebkit2gtk-4\.1-0/);
});

test("the .rpm has its files, version and dependencies", () => {
  const query = (...args) => run("rpm", "--dbpath", scratchFolder(), "-qp", ...args, RPM);
  const zsh = "usr/share/zsh/site-functions/_hotseat-cli";
  const paths = [...FILES, zsh].map((path) => `/${path}`);
  expect(query("--list").split("\n")).toEqual(expect.arrayContaining(paths));
  expect(query("--queryformat", "%{NAME} %{VERSION} %{LICENSE}")).toBe(`hotseat ${VERSION} MIT`);
  expect(query("--requires")).toContain("libwebkit2gtk-4.1.so.0()(64bit)");
});

test("lintian finds no error", () => {
  expectToPass("lintian", "--allow-root", "--fail-on", "error", DEB);
});

test("the desktop entry and the AppStream data are valid", () => {
  const root = unpacked();
  expectToPass("desktop-file-validate", join(root, ENTRY));
  expectToPass("appstreamcli", "validate", "--no-net", join(root, METAINFO));
});

test("the desktop entry, the file type and the AppStream data are in every language", () => {
  const root = unpacked();
  const others = languageTags().slice(1);
  const tagsIn = (file, marked) =>
    [...run("cat", join(root, file)).matchAll(marked)].map(([, tag]) => tag);
  expect(others).toContain("sv");
  expect(tagsIn(ENTRY, /^Comment\[(.*)\]=./gm)).toEqual(others);
  expect(tagsIn(METAINFO, /<summary xml:lang="(.*)">./g)).toEqual(others);
  expect(tagsIn("usr/share/mime/packages/games.hotseat.Hotseat.xml", /lang="(.*)"/g)).toEqual(
    others,
  );
});

test("the desktop entry has an action for every game that the window knows", () => {
  const root = unpacked();
  const help = run(join(root, "usr/bin/hotseat"), "--help");
  const commands = /Commands:\n(.*?)\n {2}help /s.exec(help)[1];
  const games = [...commands.matchAll(/^ {2}(\w+)/gm)].map(([, game]) => `Exec=hotseat ${game}`);
  const launches = run("grep", "^Exec=", join(root, ENTRY)).split("\n");
  expect(launches).toEqual(["Exec=hotseat %F", ...games]);
});
