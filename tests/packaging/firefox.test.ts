import { findFirefox } from "../../scripts/lib/test-tools.mjs";
import { puppeteerTab, testEngine } from "./engine.js";

testEngine(await puppeteerTab({ browser: "firefox", ...(await findFirefox()) }));
