// Through Puppeteer, because Playwright turns off the partitioning of storage.
import { chromiumPath } from "../../scripts/lib/test-tools.mjs";
import { CHROMIUM_FLAGS } from "../support/browser.js";
import { puppeteerTab, testEngine } from "./engine.js";

// Chromium's sandbox does not start for root.
const args = [...CHROMIUM_FLAGS, ...(process.getuid!() === 0 ? ["--no-sandbox"] : [])];

testEngine(await puppeteerTab({ executablePath: chromiumPath(), args }));
