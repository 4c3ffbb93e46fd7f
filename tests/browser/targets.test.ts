// The tests run in current browsers. These check what keeps the older ones working.
import { readFileSync } from "node:fs";
import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { button, useSite } from "./site.js";

const site = useSite();

test.each([
  ["web-demo/resize.ts", 'export const sound = URL.canParse("x");', "baseline/use-baseline"],
  ["npm/element/styles/grid.css", ".cell:has(small) { color: red }", "css/use-baseline"],
])("the linter refuses in %s: %s", async (filePath, source, rule) => {
  const [result] = await new ESLint().lintText(source, { filePath });
  expect(result?.messages.map(({ ruleId }) => ruleId)).toEqual([rule]);
});

test.each(["dist/element.js", "web-demo/dist/ruleseer-offline.html"])(
  "%s has no CSS that is newer than Safari 16.4",
  (path) => {
    const built = readFileSync(path, "utf8");
    expect(built.match(/light-dark\(|:has\(/g)).toBeNull();
    expect(built.includes("-webkit-user-select")).toBe(true);
  },
);

test("the rewritten colours follow the visitor's preference, and the theme over it", async () => {
  const page = await site.open("", await site.visitor({ colorScheme: "dark" }));
  const grounds = () =>
    page
      .locator("html, .root")
      .evaluateAll((all) => all.map((each) => getComputedStyle(each).backgroundColor));
  await expect.poll(grounds).toEqual(["rgb(18, 19, 26)", "rgb(18, 19, 26)"]);
  await button(page, "Dark theme").click();
  await expect.poll(grounds).toEqual(["rgb(246, 244, 238)", "rgb(246, 244, 238)"]);
});
