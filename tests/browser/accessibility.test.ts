import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { audit } from "./audit.js";
import { button, labelTenMore, press, ready, typeGrid, useSite } from "./site.js";

const site = useSite();

/** Audits every view with content in it. Controls are found by their place, so as to suit both languages. */
async function tour(page: Page): Promise<void> {
  const tab = (index: number) => page.getByRole("tab").nth(index).click();
  await page.locator(".doubt").first().waitFor();
  await page.locator("details.card summary").click();
  await page.locator(".question [role=gridcell]").first().click();
  await audit(page, "teach");

  for (const opener of [".bar > button", ".picker .quiet"]) {
    await page.locator(opener).click();
    await page.locator("dialog[open]").waitFor();
    await audit(page, opener);
    await page.keyboard.press("Escape");
  }

  await page.locator("[part~=history] header .quiet").click();
  await page.locator("dialog[open]").waitFor();
  await audit(page, "start over");
  await page.keyboard.press("Escape");

  await tab(1);
  await ready(page);
  await page.locator(".verdict.invalid").click();
  await page.locator(".example").waitFor();
  await ready(page);
  await audit(page, "ask");

  await tab(3);
  await page.locator("summary").click();
  await page.locator(".card p[role=status]").waitFor();
  await audit(page, "compare");

  await tab(4);
  await page.locator(".drop .quiet").last().click();
  await page.locator(".fields .primary").click();
  await page.locator(".rule").first().waitFor();
  await page.locator("[part~=intake] textarea").fill("a");
  await page
    .locator("[part~=intake] input")
    .setInputFiles({ name: "empty.csv", mimeType: "", buffer: Buffer.from("") });
  await page.locator("[part~=intake] .notice").waitFor();
  await audit(page, "data");

  await page.locator("[part~=found] .stack button").last().click();
  await page.locator(".picker .bare").click();
  await page.locator("#confirm .primary").click();
  await page.locator(".picker > .quiet").click();
  await page.locator("dialog[open]").waitFor();
  await audit(page, "removed boards");
}

test.each([
  { colorScheme: "light", width: 1200, french: false },
  { colorScheme: "dark", width: 320, french: true },
] as const)(
  "no axe findings and no sideways scrolling: $colorScheme, $width px",
  async ({ colorScheme, width, french }) => {
    const page = await site.open(
      "",
      await site.visitor({ colorScheme, viewport: { width, height: 800 } }),
    );
    for (let round = 0; round < 3; round++) await labelTenMore(page);
    // A slip that breaks only the boxes, so that the tour meets a doubted label.
    await typeGrid(page, "1234234134124123");
    await press(page, "Valid");
    if (french) await button(page, "Français").click();
    await tour(page);
  },
  300_000,
);

test("every preset fits in 320 px, with cells large enough to touch", async () => {
  const page = await site.open("", await site.visitor({ viewport: { width: 320, height: 640 } }));
  const picker = page.getByLabel("Puzzle");
  for (const label of await picker.locator("option").allTextContents()) {
    await picker.selectOption({ label });
    await ready(page);
    const cell = await page.getByRole("gridcell").last().boundingBox();
    expect(Math.min(cell!.width, cell!.height), label).toBeGreaterThanOrEqual(24);
    expect(cell!.x + cell!.width, label).toBeLessThan(300);
  }
});

test("the tabs, a chessboard and a dialog work by keyboard", async () => {
  const page = await site.open("?preset=queens");
  await press(page, "Type a grid");
  await page.locator("[role=gridcell]:focus").waitFor();
  for (const key of ["3", "5", "ArrowUp", "ArrowRight"]) await page.keyboard.press(key);
  await page.getByRole("gridcell", { name: "Row 2: 6" }).waitFor();

  await page.getByRole("tab", { name: "Teach" }).focus();
  await page.keyboard.press("ArrowLeft");
  await page
    .getByRole("tab", { name: "Your data", selected: true })
    .and(page.locator(":focus"))
    .waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog", { name: "Keep and share" }).waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Share").and(page.locator(":focus")).waitFor();
});
