/** What a player would see: the window's pixels, read from Xvfb's framebuffer file. */
import { closeSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { Desktop } from "./desktop";

/** With no window manager, a window opens in the top left corner. */
const WINDOW = { width: 1280, height: 720 };
const PIXEL_BYTES = 4;
const RGB = 0xffffff;
/** Where an XWD file keeps its sizes; the pixels follow the header and a colour table. */
const XWD = { headerSize: 0, bytesPerLine: 48, colourCount: 76, colourSize: 12 };
/** A window without its page has a flat colour or two; smoothed text alone has dozens. */
const PAGE_COLOURS = 16;
const LOOK_MS = 15;
/** Longer than a slow frame, and than the time in which Hotseat takes a second click for haste. */
const STILL_MS = 350;
const RESTLESS_MS = 5000;

export class Screen {
  readonly #file: number;
  readonly #start: number;
  readonly #bytesPerLine: number;

  constructor(desktop: Desktop) {
    this.#file = openSync(join(desktop.folder, "Xvfb_screen0"), "r");
    const header = Buffer.alloc(XWD.colourCount + 4);
    readSync(this.#file, header);
    this.#start =
      header.readUInt32BE(XWD.headerSize) + header.readUInt32BE(XWD.colourCount) * XWD.colourSize;
    this.#bytesPerLine = header.readUInt32BE(XWD.bytesPerLine);
  }

  [Symbol.dispose](): void {
    closeSync(this.#file);
  }

  /** As 0xRRGGBB. */
  pixel(x: number, y: number): number {
    const bytes = Buffer.alloc(PIXEL_BYTES);
    this.#read(bytes, x, y);
    return bytes.readUInt32LE() & RGB;
  }

  /** The colours on a grid that is coarse enough to be read without slowing the app. */
  colours(): Set<number> {
    const line = new Uint32Array(WINDOW.width);
    const colours = new Set<number>();
    for (let y = 0; y < WINDOW.height; y += 12) {
      this.#read(line, 0, y);
      let last = -1;
      for (const pixel of line) {
        if (pixel !== last) colours.add(pixel & RGB);
        last = pixel;
      }
    }
    return colours;
  }

  showsAPage(): boolean {
    return this.colours().size > PAGE_COLOURS;
  }

  /** Waits until the picture stands still, or it is clear that it never will. */
  async settle(stillness = STILL_MS): Promise<void> {
    const begun = performance.now();
    let lastChange = begun;
    for await (const changed of this.#watch()) {
      const now = performance.now();
      if (changed) lastChange = now;
      if (now - lastChange >= stillness || now - begun >= RESTLESS_MS) return;
    }
  }

  /** How often the picture is seen to change in the coming milliseconds. */
  async changesWithin(duration: number): Promise<number> {
    const end = performance.now() + duration;
    let changes = 0;
    for await (const changed of this.#watch()) {
      if (changed) changes++;
      if (performance.now() >= end) break;
    }
    return changes;
  }

  async *#watch(): AsyncGenerator<boolean> {
    const size = this.#bytesPerLine * WINDOW.height;
    let [before, now] = [Buffer.alloc(size), Buffer.alloc(size)];
    this.#read(before, 0, 0);
    for (;;) {
      await pause(LOOK_MS);
      this.#read(now, 0, 0);
      yield !now.equals(before);
      [before, now] = [now, before];
    }
  }

  #read(into: NodeJS.ArrayBufferView, x: number, y: number): void {
    const position = this.#start + y * this.#bytesPerLine + x * PIXEL_BYTES;
    readSync(this.#file, into, 0, into.byteLength, position);
  }
}
