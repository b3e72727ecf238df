/** Reads colours from screenshots, to test what is painted rather than what the DOM says. */
import type { Page } from "./page";

/** How many pixels have each colour, which is written as `rrggbb`. */
export type Colours = Record<string, number>;

/** The colours in the box of each match of `css`. */
export async function coloursIn(app: Page, css: string): Promise<Colours[]> {
  // The page has a PNG decoder, so it does the counting.
  const count = async (png: string, selector: string) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const { width, height } = image;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    pen?.drawImage(image, 0, 0);
    return [...document.querySelectorAll(selector)].map((element) => {
      const box = element.getBoundingClientRect();
      const bytes = pen?.getImageData(box.x, box.y, box.width || 1, box.height || 1).data ?? [];
      const counts = new Map<number, number>();
      for (let at = 0; at < bytes.length; at += 4) {
        const rgb = ((bytes[at] ?? 0) << 16) | ((bytes[at + 1] ?? 0) << 8) | (bytes[at + 2] ?? 0);
        counts.set(rgb, (counts.get(rgb) ?? 0) + 1);
      }
      const name = (rgb: number) => rgb.toString(16).padStart(6, "0");
      return Object.fromEntries([...counts].map(([rgb, pixels]) => [name(rgb), pixels]));
    });
  };
  return app.run(count, await app.png(), css);
}

/** Adds styles to the page for as long as `work` takes. */
export async function withStyles<T>(app: Page, css: string, work: () => Promise<T>): Promise<T> {
  await app.run((text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    document.adoptedStyleSheets.push(sheet);
  }, css);
  try {
    return await work();
  } finally {
    await app.run(() => void document.adoptedStyleSheets.pop());
  }
}
