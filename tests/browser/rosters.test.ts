// A planner's rosters in Your data.
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import readWorkbook from "read-excel-file/node";
import { buildModel, type StatedRule } from "ruleseer";
import { expect, test } from "vitest";
import { audit } from "./audit.js";
import { button, choose, download, pressAndAgree, sentences, useSite } from "./site.js";

const site = useSite();

const days = ["Mon", "Tue", "Wed", "Thu", "Fri"];
const names = ["Ann", "Bob", "Dev"];

const hasNights = (op: "=" | "<=", value: number) =>
  ({ type: "count", values: ["N"], op, value }) as const;
const rules: StatedRule[] = [
  { scopes: { type: "columns" }, relation: hasNights("=", 1) },
  { scopes: { type: "rows" }, relation: hasNights("<=", 3) },
  { scopes: { type: "rows" }, where: [{ given: "name", is: "Dev" }], relation: hasNights("=", 0) },
];

async function savedModel(extra: object = {}): Promise<string> {
  const given = { name: { rows: names }, weekday: { columns: days } };
  const { given: own, ...model } = (
    await buildModel({ shape: [3, 5], domain: ["E", "N", "off"], given, rules })
  ).toJSON();
  return JSON.stringify({ ...model, needs: { name: "rows" }, ...extra });
}

/** A week, with a letter for each shift and a dot for a blank. */
function week(caption: string, ...lines: string[]): string {
  const shifts = (line: string) =>
    [...line].map((letter) => ({ ".": "", o: "off" })[letter] ?? letter);
  const rows = [
    [caption],
    ["Name", ...days.map((day, index) => `${day} ${index + 3}`)],
    ...lines.map((line, index) => [names[index], ...shifts(line)]),
  ];
  return rows.map((row) => `${row.join()}\n`).join("");
}

const check = (page: Page, name: string, content: string | Buffer) =>
  choose(page, name, content, "Choose a file to check");
const panel = (page: Page) => page.locator("[part~=check]");
const rule = (page: Page, index: number) => page.locator(".rule").nth(index);
const broken = (page: Page) =>
  page
    .locator("#check-grid .broken")
    .evaluateAll((cells: Element[]) =>
      cells.map((cell) => cell.getAttribute("aria-label")!.split(":")[0]),
    );

async function withRules(extra?: object): Promise<Page> {
  const page = await site.open("?view=data");
  await choose(page, "rules.json", await savedModel(extra));
  await rule(page, 2).waitFor();
  return page;
}

test("a valid roster is called valid, and each fault is lit with its sentence until it is mended", async () => {
  const page = await withRules();
  const before = await sentences(page);
  await check(page, "good.csv", week("Week 1", "NNEoN", "EoNNE", "oEEEo"));
  await panel(page).locator(".notice.good", { hasText: "Week 1 is valid." }).waitFor();

  await page
    .getByLabel("Paste cells to check")
    .fill(week("Week 2", "NNEoN", "EooNE", "oENEo").replaceAll(",", "\t"));
  await page.getByText("Week 2 is invalid: it breaks 1 rule.").waitFor();
  expect(await broken(page)).toEqual(["Dev, Wed 5"]);
  expect(await panel(page).locator(".fault").innerText()).toContain(before[2]);
  await audit(page, "a fault");

  await page.getByRole("gridcell", { name: "Dev, Wed 5" }).click();
  await page.keyboard.press("e");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("n");
  await page.getByText("Week 2 is valid.").waitFor();

  await check(page, "photo.png", readFileSync("docs/demo.png"));
  await panel(page).getByRole("alert").getByText("neither text nor").waitFor();
  await page.reload();
  await page.getByText("Week 2 is valid.").waitFor();
  await button(panel(page), "Undo").click();
  await page.getByText("Week 2 is invalid").waitFor();
  await pressAndAgree(page, "Delete the checked file", "Delete for good");
  await page.getByText("Week 1 is valid.").waitFor();
  expect(await sentences(page)).toEqual(before);
});

test("a roster is completed and downloaded in its own layout, or its conflict is named", async () => {
  const page = await withRules();
  await check(
    page,
    "begun.csv",
    `${week("=Week 3", "N....", "E....", "o....")}\n${week("Week 4", "NNN..", "...E.", ".....")}`,
  );
  await page.getByText("0 valid, 0 invalid, 2 not filled in").waitFor();
  await button(panel(page), "Complete").click();
  const conflict = panel(page).locator(".notice.bad");
  await conflict.waitFor();
  expect((await conflict.locator("li").allInnerTexts()).sort()).toEqual(
    (await sentences(page)).sort(),
  );
  expect(await broken(page)).toEqual(["Ann, Mon 3", "Ann, Tue 4", "Ann, Wed 5", "Bob, Thu 6"]);

  const rows = (await download(page, "Download as CSV"))
    .toString()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  expect(rows[0]![0]).toMatch(/^\W+=Week 3/);
  expect(rows[1]).toEqual(["Name", "Mon 3", "Tue 4", "Wed 5", "Thu 6", "Fri 7"]);
  const filled = rows.slice(2, 5);
  expect(filled.map((row) => row.slice(0, 2).join())).toEqual(["Ann,N", "Bob,E", "Dev,off"]);
  expect(filled.flat()).not.toContain("");
  expect(filled[2]).not.toContain("N");
  for (let day = 1; day <= 5; day++)
    expect(filled.filter((row) => row[day] === "N")).toHaveLength(1);
  expect(rows[8]).toEqual(["Ann", "N", "N", "N", "", ""]);

  const [sheet] = await readWorkbook(await download(page, "Download as xlsx"));
  expect([sheet!.data[0]![0], ...sheet!.data.slice(2, 5)]).toEqual(["=Week 3", ...filled]);
});

test("a rule is switched off, made soft or given another number, and the rules saved", async () => {
  const page = await withRules();
  await check(page, "week.csv", week("Week 5", "NNNNo", "EEEEE", "ooooN"));
  await page.getByText("it breaks 2 rules").waitFor();
  await rule(page, 1).getByLabel("Its number").fill("4");
  await page.keyboard.press("Enter");
  await page.getByText("it breaks 1 rule.").waitFor();
  await rule(page, 2).getByLabel("The rule is").selectOption("Soft");
  await page.getByText("Week 5 is valid. It breaks 1 soft rule.").waitFor();
  await rule(page, 0).getByLabel("The rule is").selectOption("Off");
  await page.locator(".rule.off").waitFor();
  await audit(page, "changed rules");

  await page.reload();
  await page.getByText("It breaks 1 soft rule.").waitFor();
  const changed = await sentences(page);
  expect(changed[1]).toContain("4");
  const other = await site.open("?view=data");
  await choose(other, "rules.json", await download(page, "Save the rules"));
  await expect.poll(() => sentences(other)).toEqual(changed.slice(1));
  expect(await rule(other, 1).getByLabel("The rule is").inputValue()).toBe("Soft");

  await button(rule(page, 1), "Take back my changes to this rule").click();
  await page.getByText("it breaks 1 rule.").waitFor();
});

test("rules that are not sure say so beside their verdict, which gets no tick", async () => {
  const page = await withRules({ needsMoreExamples: true });
  // A roster that is dropped as a new file is offered to the rules that were on show.
  await choose(page, "good.csv", week("Week 1", "NNEoN", "EoNNE", "oEEEo"));
  await button(page, "Check it against the rules of rules.json").click();
  await page.getByText("Week 1 is valid.").waitFor();
  await panel(page).getByText("I was not sure of these rules").waitFor();
  expect(await page.locator(".notice.good").count()).toBe(0);
});

test("the sheet is shown as it was read, and corrected by pointing", async () => {
  const page = await site.open("?view=data");
  const weeks = [
    week("Week 1", "NNEoN", "EoNNE", "oEEEo"),
    week("Week 2", "NENoN", "ENoNE", "ooEEE"),
  ];
  await page.getByLabel("Choose a file", { exact: true }).setInputFiles(
    weeks.map((text, index) => ({
      name: `week${index + 1}.csv`,
      mimeType: "",
      buffer: Buffer.from(text),
    })),
  );
  await page.getByRole("alert").getByRole("button", { name: /valid/ }).click();
  await page.getByText("2 valid, 0 invalid").waitFor();
  const cell = (row: number, column: number) =>
    page.locator(`#data-sheet [data-row="${row}"][data-column="${column}"]`);
  const roles = () =>
    page
      .locator("#data-sheet tbody tr")
      .evaluateAll((rows: Element[]) =>
        rows.map((row) =>
          [...row.querySelectorAll("td")].map(({ className }) => className[0]).join(""),
        ),
      );
  const block = ["cccccc", "hhhhhh", "hbbbbb", "hbbbbb", "hbbbbb"];
  await expect.poll(roles).toEqual([...block, "iiiiii", ...block]);
  await audit(page, "sheet");

  await cell(4, 2).click();
  await page.getByLabel("Row 5 is").selectOption("Ignored");
  await expect.poll(async () => (await roles())[4]).toBe("iiiiii");
  await cell(4, 2).focus();
  for (const key of ["End", "ArrowUp"]) await page.keyboard.press(key);
  await page.getByLabel("Column F is").selectOption("Ignored");
  await expect.poll(async () => (await roles())[10]).toBe("hbbbbi");
  await button(page, "Ignore this block").click();
  await page.getByText("1 valid, 0 invalid").waitFor();

  await page.reload();
  await cell(2, 1).click();
  await button(page, "Mark a body from B3").click();
  await cell(3, 3).click();
  await page.getByText("2 valid, 0 invalid").waitFor();
  await expect.poll(async () => (await roles())[2]).toBe("hbbbii");
  for (const row of ["iiiiii", "hbbbbi", "hbbbbb"]) {
    await button(page, "Undo the correction").click();
    await expect.poll(async () => (await roles())[2]).toBe(row);
  }
});

test("the sample ward is learned, with its habit and its exception, and its sequel checked and completed", async () => {
  const page = await site.open(
    "?view=data",
    await site.visitor({ viewport: { width: 320, height: 640 }, colorScheme: "dark" }),
  );
  await button(page, "Try a ward’s year").click();
  await page.getByText("12 valid, 0 invalid").waitFor();
  await button(page, "Learn").click();
  await expect
    .poll(() => sentences(page), { timeout: 100_000 })
    .toEqual(
      expect.arrayContaining([
        "Dev never works N",
        "At most 5 working days in a row",
        expect.stringMatching(/^Cara is usually off on Wednesday/),
      ]),
    );
  const exception = page.locator(".exceptions li");
  expect(await exception.innerText()).toMatch(/^March 2025[^]*Dev never works N\s+Dev, \w{3} 1\d/);
  await button(exception, "March 2025").click();
  await page
    .locator("#data-grid")
    .getByRole("gridcell", { name: /^Dev, .*: N, breaks a rule/ })
    .waitFor();
  expect((await page.locator("#data-grid .row-labels").boundingBox())!.width).toBeGreaterThan(30);

  await button(page, "Try the next two months").click();
  await page.getByText("0 valid, 1 invalid, 1 not filled in").waitFor();
  await panel(page).locator(".fault", { hasText: "Dev never works N" }).waitFor();
  await button(panel(page), "Complete").click();
  await page.getByText("February 2026 is valid.").waitFor();
  // A sheet of two thousand cells would take the audit minutes.
  await page.locator("#data-sheet summary").click();
  await audit(page, "ward");
}, 300_000);
