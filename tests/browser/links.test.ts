/** Share, and what the other side makes of a link. Each `open` is another device. */
import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { Key } from "selenium-webdriver";
import { expect, test } from "vitest";
import { audit } from "../shared/barriers";
import {
  box,
  button,
  choose,
  cli,
  click,
  dismiss,
  go,
  moves,
  pasteLink,
  ROLL,
  scratchFolder,
  share,
} from "../shared/play";
import { layoutFaults } from "../shared/seen/layout";
import { loaded, ON_A_PHONE, open, reload } from "./open";

const codeOf = (link) => link.slice(link.indexOf("#") + 1);

/** Follows a link on a phone that has never seen Hotseat. */
async function follow(link) {
  const app = await open([], ON_A_PHONE);
  const site = await app.driver.getCurrentUrl();
  await app.driver.get("about:blank");
  await app.driver.get(`${site}#${codeOf(link)}`);
  await loaded(app);
  await app.skipPauses();
  return app;
}

async function savedGames(app) {
  await app.run(() => location.assign("#history"));
  await app.until(".filters");
  return app.texts(".entry-players");
}

/** What a QR reader finds in a screenshot of the whole screen. */
async function scan(app) {
  const brightness = async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const { width, height } = image;
    const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    pen.drawImage(image, 0, 0);
    const greens = pen.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 1);
    return { width, height, greens: [...greens] };
  };
  const { width, height, greens } = await app.run(brightness, await app.png());
  return jsQR(Uint8ClampedArray.from(greens.flatMap((it) => [it, it, it, 255])), width, height)
    ?.data;
}

test("a whole game of Yahtzee is read from its QR code, and is replayed and reviewed with nothing stored", async () => {
  const dataDir = scratchFolder();
  const record = new URL("../../crates/session/tests/records/1/yahtzee.hotseat", import.meta.url);
  cli(dataDir, `import ${record.pathname}`);
  const sender = await open([], { ...ON_A_PHONE, dataDir });
  await go(sender, button("clock"), ".filters");
  await go(sender, ".entry-open", ".replay-bar");
  const [totals, link] = [await sender.texts(".card-total"), await share(sender)];
  await audit(sender, "Share");
  const scanned = await scan(sender);
  expect(scanned).toBe(link);
  expect(link.length).toBeLessThan(1000);

  const app = await follow(scanned);
  expect(await app.texts(".card-total")).toEqual(totals);
  await audit(app, "a game from a link");
  const all = JSON.parse(readFileSync(record, "utf8")).cursor;
  await go(app, button("previous"), `[data-moves="${all - 1}"]`);
  await reload(app);
  expect(await moves(app)).toBe(all - 1);
  await go(app, button("review-link"), ".review");
  await reload(app);
  await go(app, button("back"), ".linked-actions");
  expect(await savedGames(app)).toEqual([]);

  await app.driver.navigate().back();
  await go(app, button("keep"), ".entry");
  await reload(app);
  expect(await savedGames(app)).toHaveLength(1);
});

test("a game in play goes on from its link, or begins afresh with its dice, and names stay text", async () => {
  const sender = await open(["yahtzee", "--seats", "<img src=x>,Bob"], ON_A_PHONE);
  await click(sender, ROLL);
  const faces = (app) =>
    app.run(() => [...document.querySelectorAll("[data-die]")].map((it) => it.dataset.face));
  const [rolled, link] = [await faces(sender), await share(sender)];

  const app = await follow(`${link}.`);
  expect([await app.text(".turn-tab"), await app.count('img[src="x"]')]).toEqual([
    "<img src=x>’s turn",
    0,
  ]);
  await go(app, button("try"), ".play-on");
  await go(app, "[data-confirm]", ROLL);
  await click(app, ROLL);
  expect([await app.text(".turn-tab"), await faces(app)]).toEqual(["Player 1’s turn", rolled]);

  await app.driver.navigate().back();
  await go(app, button("keep"), ROLL);
  await click(app, box("chance"));
  expect(await savedGames(app)).toHaveLength(2);
  expect(await app.texts(".entry-result small")).toEqual(Array(2).fill("Dice given beforehand"));
});

test("a game of another family's Ann asks who she is, and counts apart", async () => {
  const sender = await open("pig --seats Ann,Bob --target 10 --dice 5,5", ON_A_PHONE);
  await click(sender, ROLL, ROLL);
  const link = await share(sender);
  const app = await open("pig --seats Ann,Cy", ON_A_PHONE);
  await click(app, ROLL);
  await go(app, button("home"), ".home");
  await pasteLink(app, link, ".linked-actions");
  await go(app, button("keep"), ".namesake");
  expect([await app.texts(".namesake legend"), await layoutFaults(app)]).toEqual([["Ann"], []]);
  await choose(app, "namesake-1", "true");
  await go(app, "[data-confirm]", ".filters");
  expect(await app.texts(".entry-players .name")).toEqual(["Ann", "Cy", "Ann 2", "Bob"]);
});

test("a position, a puzzle and an own card each open on their own screen", async () => {
  const sender = await open([], ON_A_PHONE);
  const shared = async () => {
    const link = await share(sender);
    await dismiss(sender);
    return link;
  };
  await go(sender, button("practice"), ".practice-ways");
  await go(sender, button("daily"), ".attempt");
  const [board, puzzle] = [await sender.text(".board"), await shared()];
  await go(sender, button("done"), ".practice-ways");
  await go(sender, button("analysis"), ".editor");
  await sender.type('[name="turn-total"]', "17");
  await go(sender, button("analyse"), ".candidates li");
  const position = await shared();
  await sender.run(() => location.assign("#set-up/yahtzee"));
  await go(sender, button("cards"), ".card-list");
  await go(sender, `li:has([data-rules="three"]) ${button("pencil")}`, ".card-editor");
  await sender.type('[name="card-name"]', "Oma’s");
  await go(sender, button("share"), ".share");
  const card = await sender.run(() => document.querySelector("#link").value);

  const solver = await follow(puzzle);
  expect([await solver.text(".board"), await solver.count(".attempt")]).toEqual([board, 1]);
  const analyst = await follow(position);
  expect(await analyst.text(".board")).toContain("17");
  await analyst.until(".candidates li");
  const host = await follow(card);
  await go(host, button("keep-card"), ".setup-start");
  expect(await host.text(button("cards"))).toContain("Oma’s");
});

test("a link that is cut short says so, in the address and where it is pasted", async () => {
  const sender = await open("pig --dice 5");
  await click(sender, ROLL);
  const link = await share(sender);
  const app = await follow(link.slice(0, -9));
  expect(await app.text("dialog p")).toMatch(/^The link is cut short/);
  await dismiss(app);
  await pasteLink(app, "hello", ".is-invalid");
  expect(await app.text("#link-problem")).toBe("There is no Hotseat link or code in that.");
});

test("a link goes to the share sheet where there is one, and what is copied opens when it is pasted", async () => {
  const app = await open("pig --dice 5");
  await click(app, ROLL);
  await app.run("navigator.share = async (data) => { window.sent = data }");
  const link = await share(app);
  await app.click(button("send"));
  expect(await app.run("return sent")).toEqual({ url: link });
  await go(app, button("copy"), "dialog .announcer p");
  await dismiss(app);
  await go(app, button("home"), ".home");
  await app.chord(Key.CONTROL, "v");
  await app.until(".linked-actions");
});
