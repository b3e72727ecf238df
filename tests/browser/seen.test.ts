/** The audit of what is seen, in Chromium. The tours are made by touch, on an upright phone. */
import { describe, expect, test } from "vitest";
import { auditSeen } from "../shared/seen/audit";
import { TOURS } from "../shared/seen/screens";
import { DESKTOP, PHONE, PHONE_SIDEWAYS, TABLET } from "./chromium";
import { ON_A_PHONE, open } from "./open";

/** The Windows app draws with Chromium too, so it is audited at the window's sizes as well. */
const WITH_A_MOUSE = [DESKTOP, [800, 600], [640, 480]];
const BY_TOUCH = [TABLET, PHONE_SIDEWAYS, PHONE];

describe.each(["en", "ru"])("in %s", (language) => {
  const auditor = {
    open: (flags, dataDir) => open(flags, { ...ON_A_PHONE, dataDir, language }),
    async look(browser, screen) {
      expect(await browser.attribute("html", "lang")).toBe(language);
      for (const size of [...WITH_A_MOUSE, ...BY_TOUCH]) {
        browser.touch = BY_TOUCH.includes(size);
        await browser.resize(...size);
        await auditSeen(browser, `${screen}, ${language} Chromium ${size.join("x")}`);
      }
    },
  };
  test.each(Object.keys(TOURS))("all can be seen: %s", (tour) => TOURS[tour](auditor));
});
