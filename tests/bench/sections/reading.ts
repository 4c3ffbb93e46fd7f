import writeWorkbook from "write-excel-file/node";
import { generate, toCsv } from "../../support/examples.js";
import { problem, range } from "../../support/problems.js";
import { timeHeadings } from "../bench.js";
import { rounded, table, type Section } from "../section.js";

export const reading: Section = {
  name: "reading",
  title: "Reading 9×9 examples",
  async run(bench) {
    const examples = await generate(problem("sudoku-9"), 100_000);
    const few = examples.slice(0, 10_000);
    const grids = examples.map(({ values, valid }) => {
      const lines = range(9).map((line) => values.slice(9 * line, 9 * line + 9).join(" "));
      return `${valid ? "valid" : "invalid"}\n${lines.join("\n")}\n\n`;
    });
    const files: [format: string, content: string | Uint8Array][] = [
      ["CSV", toCsv(few)],
      ["CSV", toCsv(examples)],
      [
        "Puzzle strings",
        examples.map(({ values, valid }) => `${values.join("")},${valid}\n`).join(""),
      ],
      ["Grids", grids.join("")],
      ["JSON", JSON.stringify({ examples })],
      ["xlsx", await writeWorkbook(few.map(({ values, valid }) => [...values, valid])).toBuffer()],
    ];
    const row = table(["Format", "Examples", "MB", ...timeHeadings]);
    for (const [format, content] of files) {
      const { result, cells } = await bench.time<number>({
        kind: "read",
        file: bench.write("examples", content),
      });
      row(format, result, rounded(content.length / 2 ** 20), ...cells);
    }
  },
};
