// WebKitGTK, which has Safari's engine. It has no headless mode, so it gets a display of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, By } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { which } from "../../scripts/lib/process.mjs";
import { testEngine } from "./engine.js";

const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"]);
const [number] = await once(display.stdout, "data");

const port = await findFreePort();
const service = new DriverService(which("WebKitWebDriver"), {
  hostname: "127.0.0.1",
  port,
  args: [`--port=${port}`],
  env: { ...process.env, DISPLAY: `:${parseInt(number)}` },
});
const driver = await new Builder()
  .usingServer(await service.start())
  .withCapabilities({ browserName: "MiniBrowser", timeouts: { script: 90_000 } })
  .build();

testEngine({
  async goto(url) {
    await driver.get(url);
    const [frame] = await driver.findElements(By.css("iframe"));
    if (frame) await driver.switchTo().frame(frame);
  },
  evaluate: (expression) => driver.executeScript(`return ${expression}`),
  async close() {
    await driver.quit().finally(() => service.kill().finally(() => display.kill()));
  },
});
