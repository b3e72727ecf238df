/** The helpers that every other test presses with must not hide a lost or misplaced press. */
import { expect, test } from "vitest";
import { withStyles } from "../shared/pixels";
import {
  button,
  choose,
  click,
  go,
  openSettings,
  pick,
  ROLL,
  showSide,
  tool,
} from "../shared/play";
import { open } from "./open";

/** Expects `act` to give up waiting. What it waits for never comes, so it need not wait long. */
async function failsWith(app, message, act) {
  const { patience } = app;
  app.patience = 1000;
  await expect(act()).rejects.toThrow(message);
  app.patience = patience;
}

/** Has the page ignore the next click, and count all from now on. */
function loseOneClick(app) {
  return app.run(() => {
    window.clicks = 0;
    window.onpointerdown = () => window.clicks++;
    addEventListener("click", (event) => event.stopPropagation(), { capture: true, once: true });
  });
}

test("one lost click fails a test, on the way to a screen or for a move", async () => {
  const app = await open("pig");
  for (const act of [() => click(app, ROLL), () => go(app, button("home"), ".home")]) {
    await loseOneClick(app);
    await failsWith(app, /in vain for/, act);
    await expect.poll(() => app.run(() => window.clicks), { timeout: app.patience }).toBe(1);
  }
});

test("a click that brings up nothing new fails a test", async () => {
  const app = await open();
  await expect(go(app, "h1", ".home")).rejects.toThrow("before the click");
});

test("a control that a person cannot reach fails a test", async () => {
  const app = await open("pig");
  await app.resize(800, 600);
  await withStyles(app, "#app .table-tools > .btn { display: none }", () =>
    failsWith(app, /to take a click/, () => showSide(app)),
  );
  const lid = "dialog::after { content: ''; position: fixed; inset: 0; z-index: 9 }";
  await tool(app, "computer", ".hand-over");
  await withStyles(app, lid, () =>
    failsWith(app, /to take a click/, () => pick(app, ".hand-over", "hard")),
  );
  await go(app, button("close"), "body:not(:has(dialog))");
  await openSettings(app);
  await withStyles(app, lid, () =>
    failsWith(app, /to take a click/, () => choose(app, "mode", "dark")),
  );
});
