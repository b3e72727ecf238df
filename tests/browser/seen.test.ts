/** The audit of what is seen, in Chromium. The tours are made by touch, on an upright phone. */
import { describe, expect, test } from "vitest";
import { auditSeen, EVERYTHING } from "../shared/seen/audit";
import { TOURS } from "../shared/seen/screens";
import { DESKTOP, PHONE, PHONE_SIDEWAYS, TABLET } from "./chromium";
import { ON_A_PHONE, open } from "./open";

const BY_TOUCH = [TABLET, PHONE_SIDEWAYS, PHONE];
/**
 * The languages share out the sizes. The Windows app draws with Chromium too, so the window's sizes
 * are among them. The tours go on in the last.
 */
const SIZES = {
  en: [DESKTOP, TABLET, PHONE],
  ru: [[800, 600], [640, 480], PHONE_SIDEWAYS, PHONE],
};
const ALL_SIZES = [...SIZES.en.slice(0, -1), ...SIZES.ru];

describe.each(["en", "ru"])("in %s", (language) => {
  const auditor = {
    open: (flags, dataDir) => open(flags, { ...ON_A_PHONE, dataDir, language }),
    async look(browser, screen) {
      expect(await browser.attribute("html", "lang")).toBe(language);
      for (const size of EVERYTHING ? ALL_SIZES : SIZES[language]) {
        browser.touch = BY_TOUCH.includes(size);
        await browser.resize(...size);
        await auditSeen(browser, `${screen}, ${language} Chromium ${size.join("x")}`);
      }
    },
  };
  test.each(Object.keys(TOURS))("all can be seen: %s", (tour) => TOURS[tour](auditor));
});
