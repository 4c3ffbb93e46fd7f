// Real browsers, as installed on the machine, and a server for them.
import { chromium, type Browser } from "playwright-core";
import { browserPath } from "../../scripts/lib/tools.mjs";

export { serve } from "../../scripts/lib/serve.mjs";

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: browserPath("chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  });
}
