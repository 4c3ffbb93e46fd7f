import type { Method } from "ruleseer";
import { timeHeadings, type Bench, type Case, type Source } from "../bench.js";
import { share, table } from "../section.js";

/** Prints the head of a table of learning runs, and returns what times a run and prints its row. */
export function learningTable(bench: Bench) {
  const row = table([
    "Problem",
    "Examples",
    "Method",
    "Status",
    "Rules",
    "Accuracy",
    ...timeHeadings,
  ]);
  return async ([name]: Case, method: Method, source: Source, shape?: number[]) => {
    const { status, model, accuracy, cells } = await bench.learn(method, source, shape);
    row(
      name,
      source.train.examples.length,
      method,
      status,
      model.rules.length,
      share(accuracy),
      ...cells,
    );
  };
}
