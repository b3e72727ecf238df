import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import { expect, onTestFinished, test } from "vitest";
import { BOARDS } from "../shared/boards";
import { FULL } from "../shared/full";
import { withCommandsHeld } from "../shared/hold";
import { coloursIn, withStyles } from "../shared/pixels";
import {
  button,
  choose,
  dismiss,
  go,
  scratchFolder,
  setting,
  showAllThemes,
  spills,
} from "../shared/play";
import { poll } from "../shared/poll";
import { built } from "../shared/target";
import { Key } from "./app";
import { Desktop } from "./desktop";
import { open } from "./open";
import { Screen } from "./screen";

extend([a11y]);

/** Runs in the page. Lists the texts under 4.5 to 1 and the pieces under 3 to 1, as painted. */
function poorContrast() {
  const probe = document.body.appendChild(document.createElement("i"));
  const luminance = (colour) => {
    probe.style.color = colour;
    const [r, g, b] = getComputedStyle(probe)
      .color.match(/[\d.]+/g)
      .map((byte) => {
        const part = byte / 255;
        return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
      });
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  const poor = [];
  const check = (what, front, back, least) => {
    const [low, high] = [luminance(front), luminance(back)].sort((a, b) => a - b);
    const ratio = (high + 0.05) / (low + 0.05);
    if (!(ratio >= least)) poor.push(`${what}: ${ratio.toFixed(2)}`);
  };

  let texts = 0;
  for (const element of document.querySelectorAll(".table-screen *")) {
    const worded = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    if (!worded || element.closest('[aria-disabled="true"], .visually-hidden, .flourish')) continue;
    let ground = element;
    while (getComputedStyle(ground).backgroundColor === "rgba(0, 0, 0, 0)")
      ground = ground.parentElement;
    check(
      element.textContent.trim(),
      getComputedStyle(element).color,
      getComputedStyle(ground).backgroundColor,
      4.5,
    );
    texts++;
  }
  const players = [1, 2, 3, 4, 5, 6].flatMap((n) => [`player-${n} paper`, `player-${n} tint-${n}`]);
  const pieces = [
    "die felt",
    "die felt-deep",
    "pip die",
    "pip-one die",
    "gold felt",
    "on-felt felt",
  ];
  const onTheMap = [
    "outline ground",
    "outline ground-alt",
    "wall ground",
    "wall ground-alt",
    "outline forest",
    "outline ice",
  ];
  for (const pair of [...players, ...pieces, ...onTheMap]) {
    check(pair, ...pair.split(" ").map((name) => `var(--hotseat-${name})`), 3);
  }
  check("button paper", "var(--hotseat-button)", "var(--hotseat-paper)", 1.5);
  probe.remove();
  return texts > 5 ? poor : ["the board has no text"];
}

const themeIds = (app) =>
  app.run(() => [...document.querySelectorAll('[name="theme"]')].map((radio) => radio.value));

const MODES = ["light", "dark"];

/** Every theme in both modes, with the light ones first. The settings must be open. */
async function everyLook(app) {
  expect(await themeIds(app)).toHaveLength(4);
  await showAllThemes(app);
  const themes = await themeIds(app);
  expect(themes).toHaveLength(28);
  return MODES.flatMap((mode) => themes.map((theme) => ({ mode, theme })));
}

/** Chooses each look in the open settings, and lists what `faultsOf` finds in it. */
async function faultsIn(app, looks, faultsOf) {
  const faults = [];
  for (const [index, { mode, theme }] of looks.entries()) {
    if (mode !== looks[index - 1]?.mode) await choose(app, "mode", mode);
    await choose(app, "theme", theme);
    faults.push(...(await faultsOf()).map((fault) => `${theme}, ${mode}: ${fault}`));
  }
  return faults;
}

// Every board is seen in the default theme. Only a full run also sees each in all the others:
// otherwise the boards share those out.
test.each(Object.keys(BOARDS))(
  "in the themes, light and dark, %s is readable and fits",
  async (board) => {
    const app = await BOARDS[board](open);
    await go(app, button("settings"), "dialog .gallery");
    const boards = Object.keys(BOARDS);
    const looks = (await everyLook(app)).filter(
      ({ theme }, index) => FULL || theme === "hotseat" || boards[index % boards.length] === board,
    );
    await choose(app, "motion", "off");
    // Styles and layout are all that is read, and painting each window in software is slow.
    await app.run(() => {
      document.querySelector("#app").style.visibility = "hidden";
      document.querySelector("dialog").style.opacity = 0;
    });
    const faultsOf = async () => [...(await app.run(poorContrast)), ...(await spills(app))];
    expect(await faultsIn(app, looks, faultsOf)).toEqual([]);
  },
);

test.each(["quartz", "vapor"])("a title can be read on the gradient of %s", async (theme) => {
  const app = await open();
  await setting(app, "theme", theme);
  const ink = await app.run(() => getComputedStyle(document.querySelector("h1")).color);
  const [ground] = await withStyles(app, "#app { visibility: hidden }", () =>
    coloursIn(app, "body"),
  );
  const contrasts = Object.keys(ground).map((colour) => colord(`#${colour}`).contrast(ink));
  expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(4.5);
});

test.each([
  ["mode", "dark"],
  ["theme", "darkly"],
])("with the %s %s, the window never flashes light as it opens", async (name, value) => {
  const dataDir = scratchFolder();
  const first = await open([], { dataDir });
  await setting(first, name, value);
  await first.close();

  await using desktop = await Desktop.open({ framebuffer: true });
  using screen = new Screen(desktop);
  desktop.env.HOTSEAT_DATA_DIR = dataDir;
  await desktop.start(built("debug/hotseat"), []);
  const margin = new Set();
  const painted = () => {
    margin.add(`#${screen.pixel(5, 300).toString(16).padStart(6, "0")}`);
    return screen.showsAPage();
  };
  await poll("Home to be painted", painted, { interval: 2 });
  expect([...margin].filter((colour) => colord(colour).isLight())).toEqual([]);
});

test("a theme is remembered, and only it and its own fonts are loaded", async () => {
  const dataDir = scratchFolder();
  const first = await open("pig", { dataDir });
  const felt = (app) =>
    app.run(() => getComputedStyle(document.querySelector(".board")).backgroundColor);
  const before = await felt(first);
  await setting(first, "theme", "sketchy");
  await setting(first, "mode", "dark");
  const chosen = await felt(first);
  expect(chosen).not.toBe(before);
  await go(first, button("home"), ".home");
  await first.close();

  const app = await open("pig", { dataDir });
  expect(await felt(app)).toBe(chosen);
  const loaded = await app.run(async () => {
    await document.fonts.ready;
    const faces = [...document.fonts].filter(({ status }) => status === "loaded");
    return {
      sheets: [...document.querySelectorAll('link[href*="themes/"]')].map((link) =>
        link.getAttribute("href"),
      ),
      fonts: [...new Set(faces.map(({ family }) => family.replaceAll('"', "")))].sort(),
    };
  });
  expect(loaded).toEqual({ sheets: ["/themes/sketchy.css"], fonts: ["Cabin Sketch", "Neucha"] });
});

test("a player's own theme can fetch nothing, and there are two ways back from it", async () => {
  const asked = [];
  const server = createServer((request, response) => response.end(String(asked.push(request.url))));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  const web = `http://127.0.0.1:${server.address().port}`;
  const dataDir = scratchFolder();
  mkdirSync(join(dataDir, "themes"));
  writeFileSync(
    join(dataDir, "themes/Night.css"),
    `@import url(${web}/import.css);
     @font-face { font-family: Far; src: url(${web}/font.woff2) }
     :root { --bs-body-font-family: Far; --hotseat-felt: #203040 }
     body { background-image: url(${web}/picture.png) }
     #app { opacity: 0 }`,
  );
  const app = await open("pig", { dataDir });
  await go(app, button("settings"), "dialog .gallery");
  await choose(app, "theme", "own:Night");
  expect(
    await app.run(() => getComputedStyle(document.querySelector(".board")).backgroundColor),
  ).toBe("rgb(32, 48, 64)");
  await app.hurryUntil('html[data-theme="hotseat"]', "the trial to run out");

  await choose(app, "theme", "own:Night");
  await app.click("[data-confirm]");
  await app.until(async () => (await app.count("dialog")) === 1);
  await dismiss(app);
  await app.chord([Key.CONTROL, Key.SHIFT], "t");
  await app.until('html[data-theme="hotseat"]');
  expect(asked).toEqual([]);
});

test("in every theme, drop-downs have their arrow and radios can be read", async () => {
  const app = await open();
  await app.resize(800, 600);
  // The settings stay open over a set-up screen, which is slow to come and so opens behind them.
  await withCommandsHeld(app, async () => {
    await app.click(button("night"));
    await go(app, button("settings"), "dialog .gallery");
  });
  await app.until(".rounds-form");
  const bare = `dialog, ::backdrop { visibility: hidden } .choice span { opacity: 0 }
    select { -webkit-text-fill-color: transparent; border-color: transparent !important;
      max-width: 9rem }`;
  const parts = '.rounds-form li:last-child select, [name="real_dice"], [name="real_dice"] + span';
  /** The share of pixels that stand out from the paper. */
  const inked = (colours, paper) => {
    const counts = Object.entries(colours);
    const clear = counts.filter(([colour]) => colord(`#${colour}`).contrast(paper) >= 3);
    const sum = (list) => list.reduce((total, [, count]) => total + count, 0);
    return sum(clear) / sum(counts);
  };
  const faultsOf = async () => {
    await app.run(() =>
      document.querySelector('[name="real_dice"]').scrollIntoView({ block: "center" }),
    );
    const { paper, room } = await app.run(() => ({
      paper: getComputedStyle(document.querySelector(".setup")).backgroundColor,
      room: Number.parseFloat(getComputedStyle(document.querySelector("select")).paddingRight),
    }));
    const shares = (await withStyles(app, bare, () => coloursIn(app, parts))).map((colours) =>
      inked(colours, paper),
    );
    const [arrow, chosen, label, unchosen, otherLabel] = shares;
    const found = [
      arrow < 0.003 && "no arrow",
      room < 24 && "the arrow covers the text",
      !(unchosen > 0.1 && chosen > 1.5 * unchosen) && "the radios look alike",
      label + otherLabel > 0 && "a radio covers its label",
    ];
    return found.filter(Boolean);
  };
  // Short of a full run, every other theme is seen in the light, and the rest in the dark.
  const looks = (await everyLook(app)).filter(
    ({ mode }, index) => FULL || mode === MODES[index % MODES.length],
  );
  expect(await faultsIn(app, looks, faultsOf)).toEqual([]);
});

async function withOwnTheme(css) {
  const dataDir = scratchFolder();
  mkdirSync(join(dataDir, "themes"));
  writeFileSync(join(dataDir, "themes/Own.css"), css);
  const app = await open("pig", { dataDir });
  await go(app, button("settings"), "dialog .gallery");
  await choose(app, "theme", "own:Own");
  await go(app, "[data-confirm]", "body:not(:has([data-confirm]))");
  return app;
}

const styleOf = (app, css, property) =>
  app.run((s, p) => getComputedStyle(document.querySelector(s)).getPropertyValue(p), css, property);
const OWN_TILE = '.theme:has([value="own:Own"])';

test("an own theme's classes stay its own, and its colours are read as the browser computes them", async () => {
  const app = await withOwnTheme(`
    :root { --x-primary: oklch(51.976% 0.17686 142.495); --x-body-bg: light-dark(ivory, #101820);
      --x-body-color: light-dark(black, white) }
    @media screen { .likeness, .panel > .worn { background: blue !important } }
    [class*="board"] { opacity: 0.5 }
    .btn:not(.likeness) { text-transform: uppercase }`);
  expect(await styleOf(app, ".panel .likeness", "background-color")).toBe("rgba(0, 0, 0, 0)");
  expect(await styleOf(app, ".board", "opacity")).toBe("1");
  expect(await styleOf(app, ".move-button", "text-transform")).toBe("uppercase");
  for (const button of [".board .btn-primary", `${OWN_TILE} .preview-button`]) {
    expect(await styleOf(app, button, "background-color"), button).toBe("rgb(0, 128, 0)");
  }
  await choose(app, "mode", "dark");
  expect(await styleOf(app, "body", "background-color")).toBe("rgb(16, 24, 32)");
  expect(await app.run(poorContrast)).toEqual([]);
  expect(await app.text(OWN_TILE)).toBe("Own");
});

test("an own theme whose dark side is chosen by Bootstrap's attribute has both", async () => {
  const app = await withOwnTheme(`
    :root, [data-bs-theme=light] { --x-light: 97%; --bs-body-bg: hsl(0, 0%, var(--x-light)) }
    [data-bs-theme=dark] { --x-light: 20% }`);
  expect(await app.text(OWN_TILE)).toBe("Own");
  await choose(app, "mode", "dark");
  expect(await styleOf(app, "body", "background-color")).toBe("rgb(51, 51, 51)");
});

test("an own theme with no dark side says so", async () => {
  const app = await withOwnTheme(":root { --bs-body-bg: oklch(96% 0.02 240) }");
  await choose(app, "mode", "dark");
  expect(await app.text(OWN_TILE)).toBe("Own light only");
  expect(await app.text('fieldset:has([name="mode"]) legend')).toBe(
    "Light or dark This theme is light only.",
  );
  expect(await app.attribute("html", "data-bs-theme")).toBe("light");
  expect(await app.text('.theme:has([value="darkly"])')).toBe("Darkly dark only");
});
