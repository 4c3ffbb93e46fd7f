import { learn } from "ruleseer";
import { range } from "../../support/problems.js";
import { asExample, planned } from "../../support/ward.js";
import { rounded, table, type Section } from "../section.js";

async function timed<Result>(work: () => Promise<Result>) {
  const start = performance.now();
  const result = await work();
  return [result, rounded(performance.now() - start)] as const;
}

export const schedules: Section = {
  name: "schedules",
  title: "A ward of nine",
  async run() {
    const row = table(["Months", "Rules", "Learning, ms", "Checking, ms", "Completing, ms"]);
    const next = asExample(planned(24));
    const begun = next.values.map((shift, cell) => (cell % next.shape![1]! < 7 ? shift : null));
    for (const months of [6, 12, 24]) {
      const examples = range(months).map((month) => asExample(planned(month)));
      const [{ model }, learning] = await timed(() => learn({ examples }));
      const board = await model.on(next);
      const [, checking] = await timed(() => board.check([next.values]));
      const [, completing] = await timed(() => board.complete(begun));
      row(months, model.rules.length, learning, checking, completing);
    }
  },
};
