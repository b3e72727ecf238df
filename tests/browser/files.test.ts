/** Games go between a browser and the console as downloads and uploads, and mean the same in both. */
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import {
  button,
  cell,
  cli,
  click,
  dismiss,
  go,
  openSettings,
  playedFolder,
  ROLL,
  scratchFolder,
} from "../shared/play";
import { dismissUpper, ON_A_PHONE, open, reload, restoreFile } from "./open";

function fileWith(name, contents) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, contents);
  return path;
}

async function exported(browser) {
  await go(browser, button("home"), ".home");
  await go(browser, button("clock"), ".filters");
  await browser.click(button("export"));
  return browser.download();
}

test("a record comes from the console, is played on, and goes back", async () => {
  const dataDir = playedFolder();
  const [{ id }] = JSON.parse(cli(dataDir, "history --json"));
  const browser = await open();
  await go(browser, button("clock"), ".filters");
  await browser.upload(button("import"), fileWith("a game.hotseat", cli(dataDir, `export ${id}`)));
  expect(await browser.text(".pig-total b")).toBe("7");
  await click(browser, ROLL);
  const file = await exported(browser);
  expect(basename(file)).toMatch(/\.hotseat$/);
  cli(dataDir, `import ${file}`);
  expect(JSON.parse(cli(dataDir, `export ${id}`)).moves).toEqual(["roll: 4", "roll: 3", "roll: 2"]);
});

test("a record in UTF-16 opens, and a name that is composed otherwise is the same person", async () => {
  const dataDir = scratchFolder();
  const recordOf = (name) =>
    cli(dataDir, `export ${JSON.parse(cli(dataDir, `pig --seats ${name},Bob --json`, "r\n")).id}`);
  const littleEndian = Buffer.from(`\ufeff${recordOf("Zo\u00eb")}`, "utf16le");
  const files = [fileWith("a.hotseat", littleEndian)];
  files.push(fileWith("b.hotseat", Buffer.from(littleEndian).swap16()));
  const browser = await open();
  await go(browser, button("clock"), ".filters");
  await browser.upload(button("import"), ...files);
  expect(await browser.text(".entry")).toContain("Zo\u00eb");
  await browser.run(() => location.assign("#pig?seats=Zo\u00eb,Zoe\u0308"));
  expect(await browser.text("dialog")).toMatch(/seat 2 repeats the one in seat 1/);
});

test("a bad file and a huge one are refused with the cause", async () => {
  const browser = await open();
  await go(browser, button("clock"), ".filters");
  const huge = fileWith("film.hotseat", "");
  truncateSync(huge, 2 ** 32 + 5);
  for (const [file, cause] of [
    [fileWith("notes.hotseat", "{}"), /notes\.hotseat: This is not a Hotseat game/],
    [fileWith("old.hotseat", Buffer.from('{"Zo\xeb"}', "latin1")), /old\.hotseat: .* not text/],
    [huge, /film\.hotseat.*larger/],
  ]) {
    await browser.upload(button("import"), file);
    expect(await browser.text("dialog")).toMatch(cause);
    await dismiss(browser);
  }
});

test("a backup comes from the console and goes back whole", async () => {
  const [dataDir, other] = [playedFolder(), scratchFolder()];
  const browser = await open([], { dataDir });
  await reload(browser);
  await openSettings(browser);
  await browser.click(button("back-up"));
  cli(other, `restore ${await browser.download()}`);
  expect(cli(other, "history --json")).toBe(cli(dataDir, "history --json"));
  expect(cli(other, "stats --json --grade-all")).toBe(cli(dataDir, "stats --json --grade-all"));
});

test.each([
  "pig --seats expert,medium --target 20 --seed 18446744073709551615",
  "arena --seats expert,hard --seed 7 --size 6 --blocked 4 --draw-after 10",
  "yahtzee --seats expert --rules three --seed 7",
])("%s gives the same game as in the console", async (flags) => {
  const dataDir = scratchFolder();
  cli(dataDir, `${flags} --json`);
  const [{ id }] = JSON.parse(cli(dataDir, "history --json"));
  const browser = await open(flags);
  await browser.hurryUntil(".ending");
  const game = (text) => {
    const { options, moves, dice, deal } = JSON.parse(text);
    return { options, moves, dice, deal };
  };
  const ours = game(readFileSync(await exported(browser), "utf8"));
  expect(ours).toEqual(game(cli(dataDir, `export ${id}`)));
  expect(ours.moves.length).toBeGreaterThan(3);
});

test("an own theme is uploaded, outlives a reload, is in a backup, and an address is the way back", async () => {
  const browser = await open();
  const paper = () => browser.run(() => getComputedStyle(document.body).backgroundColor);
  await openSettings(browser);
  await browser.upload(".theme-add", fileWith("Mist.css", ":root { --bs-body-bg: #eef3f7 }"));
  await go(browser, "[data-confirm]", "body:not(:has(dialog ~ dialog))");
  await browser.upload(".theme-add", fileWith("picture.css", Buffer.from([0x89, 0x50, 0, 0xff])));
  await dismissUpper(browser);
  await reload(browser);
  await browser.until('html[data-theme="own:Mist"]');
  expect(await paper()).toBe("rgb(238, 243, 247)");
  await openSettings(browser);
  await browser.click(button("back-up"));
  const backup = fileWith("games.hotseat-backup", readFileSync(await browser.download()));
  await browser.run(() => location.assign("#default-theme"));
  await browser.until('html[data-theme="hotseat"]');
  expect(await browser.errors()).toEqual([]);

  const empty = await open();
  await restoreFile(empty, backup);
  await empty.until('html[data-theme="own:Mist"]');
});

test("a phone gets the share sheet, and is told of a backup only if that was shared", async () => {
  const browser = await open([], ON_A_PHONE);
  await browser.run(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      window.offered = [...(window.offered ?? []), files[0].name];
      if (window.offered.length === 1) throw new DOMException("Cancelled", "AbortError");
    };
    // A busy machine could let the tap run out, and Hotseat would then ask for another.
    Object.defineProperty(navigator, "userActivation", { value: { isActive: true } });
  });
  await openSettings(browser);
  await browser.click(button("back-up"));
  await browser.until(() => browser.run(() => !!window.offered));
  await go(browser, button("back-up"), "dialog ~ dialog");
  expect(await browser.text("dialog ~ dialog h2")).toBe("Backed up");
  expect((await browser.run(() => window.offered)).join()).toMatch(/(\.hotseat-backup.*){2}/);
});

test("a drawn map is saved as a file that the console plays on", async () => {
  const browser = await open();
  await go(browser, button("practice"), ".practice-ways");
  await go(browser, button("analysis"), ".editor");
  await go(browser, '[data-tab="arena"]', ".palette");
  await browser.click(button("clear"));
  for (const [piece, place] of [
    [1, "a1"],
    [2, "j10"],
    ["hammer", "b1"],
    ["hammer", "c1"],
    ["wall", "d1"],
  ]) {
    await browser.click(`[data-piece="${piece}"]`);
    await browser.click(cell(place));
  }
  await browser.click(button("save"));
  const { map } = JSON.parse(
    cli(scratchFolder(), `arena --map ${await browser.download()} --json`),
  );
  expect(map).toEqual(["1.d#......", ...Array(8).fill(".........."), ".........2"]);
});
