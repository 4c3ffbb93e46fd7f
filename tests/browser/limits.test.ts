// A browser's worker has less stack than Node's, so the largest boards are tried here.
import { expect, test } from "vitest";
import { button, ready, useSite, workOf } from "./site.js";

const site = useSite();

test("a board of 50×50 offers a grid, and goes on after a label", async () => {
  const page = await site.open();
  await page.locator("ruleseer-board").evaluate((board: HTMLElement) => {
    board.addEventListener("ruleseer-error", ({ detail }) =>
      reportError(new Error(detail.message)),
    );
  });
  await button(page, "Your own").click();
  await page.getByLabel("Rows").fill("50");
  await page.getByLabel("Columns").fill("50");
  await page.keyboard.press("Enter");
  await page.locator('[data-cell="2499"]').waitFor();
  for (const verdict of ["valid", "invalid"]) {
    await ready(page);
    await page.locator(`.verdict.${verdict}`).click();
  }
  await ready(page);
  const examples = (await workOf(page))?.examples;
  expect(examples?.map(({ values }) => values.filter(Boolean).length)).toEqual([2500, 2500]);
}, 300_000);

test.each([1500, 2500])("the solutions of %i cells are counted", async (cells) => {
  const page = await site.open();
  const count = await page.evaluate(async (cells) => {
    const { buildModel } = (window as unknown as { Ruleseer: typeof import("ruleseer") }).Ruleseer;
    const model = await buildModel({
      shape: [cells],
      domain: [1, 2, 3],
      rules: [
        {
          relation: { type: "allDifferent" },
          scopes: { type: "runs", length: 2, of: [{ type: "all" }] },
        },
      ],
    });
    return model.count({ limit: 1000 });
  }, cells);
  expect(count).toBe(1000);
});
