import { readFileSync } from "node:fs";
import { buildModel, learn, loadModel } from "ruleseer";
import { describe, expect, it } from "vitest";
import { seededRandom, sudokuRules } from "../support/sudoku.js";

const solved = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];

describe("a model", () => {
  it("says which rules a row breaks, and where", async () => {
    const model = await buildModel(sudokuRules(2));
    expect(await model.explain(solved)).toEqual([]);
    const row = [1, null, null, 1, ...Array(11).fill(null), 7];
    expect(await model.explain(row)).toEqual([
      {
        rule: null,
        text: "A value is outside the domain of r4c4",
        cells: [15],
        scopes: [[15]],
        places: ["row 4, column 4"],
      },
      {
        rule: 0,
        text: "In each row, all cells differ",
        cells: [0, 3],
        scopes: [[0, 3]],
        places: ["row 1, column 1 and column 4"],
      },
    ]);
  });

  it("is reworded when loaded in another language", async () => {
    const model = await loadModel(await buildModel(sudokuRules(2)), { locale: "fr" });
    expect(model.rules[1].text).toBe("Dans chaque colonne, toutes les cases diffèrent");
  });

  it("judges an unseen value by its rules when no domain was declared", async () => {
    const examples = ["ab", "ba", "aa", "bb"].map((pair) => ({
      values: [...pair],
      valid: pair[0] !== pair[1],
    }));
    const { model } = await learn({ examples }, { method: "conacq" });
    expect(model.seen).toEqual(["a", "b"]);
    const rows = ["ac", "cc"].map((pair) => [...pair]);
    expect(await model.check(rows)).toEqual([true, false]);
  });

  it("can be built again from its own rules", async () => {
    const model = await buildModel(sudokuRules(2));
    expect(await buildModel({ ...sudokuRules(2), rules: model.rules })).toEqual(model);
  });
});

describe("format version 1", () => {
  const saved = JSON.parse(
    readFileSync(new URL("fixtures/model-v1.json", import.meta.url), "utf8"),
  );

  /** The fixture's rules, in its order, stated without the package. */
  function verdicts([a, b, c, d, e, f, g, h, i]) {
    const rows = [
      [a, b, c],
      [d, e, f],
      [g, h, i],
    ];
    const columns = [
      [a, d, g],
      [b, e, h],
      [c, f, i],
    ];
    const distinct = (items) => new Set(items).size;
    const occurrences = (value) => rows.flat().filter((cell) => cell === value).length;
    const gaps = [g - h, g - i, h - i].map(Math.abs);
    return [
      rows.every((row) => distinct(row) === 3),
      columns.every((column) => distinct(column) > 1),
      a < b,
      columns.every((column) => Math.max(...column) - Math.min(...column) <= 2),
      a - h !== 7 && b - g !== 5 && c - f !== 3 && d - e !== 1,
      c > 2 !== d > 2,
      c % 2 === g % 2,
      a !== h && !([1, 4].includes(a) && [1, 4].includes(h)),
      b + c + h + i >= 7,
      a + e !== 2 * i,
      occurrences(1) <= 3 && occurrences(2) <= 3,
      distinct(gaps) === 3,
      !(d === 4 && e < 3) && !(e === 4 && f < 3),
      distinct(rows.map(String)) === 3,
      [`${a}${i}`, `${b}${f}`].every((pair) => pair !== "11" && pair !== "24"),
      f !== 3,
    ];
  }

  it("opens whole", async () => {
    // Version 2 leaves out a family's shape where it is the model's.
    const isOwn = (key: string, value: unknown) =>
      key === "shape" && String(value) === String(saved.shape);
    const rules: unknown = JSON.parse(JSON.stringify(saved.rules), (key, value: unknown) =>
      isOwn(key, value) ? undefined : value,
    );
    expect((await loadModel(saved)).toJSON()).toMatchObject({ ...saved, version: 2, rules });
  });

  it("keeps the meaning of every relation and family", async () => {
    const random = seededRandom(1);
    const cell = (_, index) => (index === 4 ? 2 + random(3) : 1 + random(4));
    const rows = Array.from({ length: 500 }, () => Array.from({ length: 9 }, cell));
    for (const [index, rule] of saved.rules.entries()) {
      const model = await loadModel({ ...saved, rules: [rule] });
      expect(await model.check(rows), `rule ${index}`).toEqual(
        rows.map((row) => verdicts(row)[index]),
      );
    }
  });
});
