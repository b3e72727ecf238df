/** The audit of what is seen, in Chromium. The tours are made by touch, on an upright phone. */
import { auditTours } from "../shared/seen/audit";
import { TOURS } from "../shared/seen/screens";
import { DESKTOP, PHONE, PHONE_SIDEWAYS, TABLET } from "./chromium";
import { ON_A_PHONE, open } from "./open";

const BY_TOUCH = [TABLET, PHONE_SIDEWAYS, PHONE];

auditTours(
  {
    name: "Chromium",
    hardestSizes: [PHONE_SIDEWAYS, PHONE],
    // The Windows app draws with Chromium too, so the window's sizes are among these.
    otherSizes: [DESKTOP, TABLET, [800, 600], [640, 480]],
    open: (flags, language, dataDir) => open(flags, { ...ON_A_PHONE, dataDir, language }),
    resize(browser, size) {
      browser.touch = BY_TOUCH.includes(size);
      return browser.resize(...size);
    },
  },
  TOURS,
);
