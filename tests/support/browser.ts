// Real browsers, as installed on the machine, and a server for them.
import { chromium, type Browser } from "playwright-core";
import { chromiumPath } from "../../scripts/lib/test-tools.mjs";

export { serve } from "../../scripts/lib/serve.mjs";

export const CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic"];

export const launchChromium = (): Promise<Browser> =>
  chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
