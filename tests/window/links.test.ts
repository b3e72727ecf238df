import { expect, test } from "vitest";
import { ON_A_PHONE, open as openSite } from "../browser/open";
import { box, button, click, dismiss, go, moves, pasteLink, ROLL, share } from "../shared/play";
import { Key } from "./app";
import { open } from "./open";

test("a game goes from the window to a phone by its code, and comes back as the same game", async () => {
  const app = await open("yahtzee --seats Ann,Bob");
  await click(app, ROLL, box("chance"));
  const code = await share(app);
  expect([code, await app.count(".qr-code")]).toEqual([expect.stringMatching(/^hotseat1:/), 0]);
  await dismiss(app);

  const phone = await openSite([], ON_A_PHONE);
  await pasteLink(phone, code, ".linked-actions");
  await go(phone, button("keep"), ROLL);
  await click(phone, ROLL, box("chance"));
  const [totals, link] = [await phone.texts(".card-total b"), await share(phone)];

  await go(app, button("home"), ".home");
  await pasteLink(app, link, ".linked-actions");
  await go(app, button("keep"), ROLL);
  await app.still();
  expect([await moves(app), await app.texts('[data-row="total"] b')]).toEqual([4, totals]);
  await go(app, button("home"), ".home");
  await go(app, button("clock"), ".filters");
  expect(await app.count(".entry")).toBe(1);
});

test("with a site's address the window shares a link, and opens one that is pasted on any screen", async () => {
  const app = await open("pig --dice 5");
  await click(app, ROLL);
  const code = await share(app);
  await go(app, button("link"), "#site");
  await app.type("#site", "games.example/hotseat/");
  await go(app, "dialog .btn-primary", ".qr-code");
  const link = await app.run(() => document.querySelector("#link").value);
  expect(link).toBe(`https://games.example/hotseat/#${code}`);
  await go(app, button("copy"), "dialog .announcer p");
  expect(await app.text(".share-said")).toBe("Copied.");
  await dismiss(app);
  await app.chord(Key.CONTROL, "v");
  await app.until(".linked-actions");
});
