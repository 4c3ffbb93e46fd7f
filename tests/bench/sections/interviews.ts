import { buildModel, interview, type InterviewOptions, type Model } from "ruleseer";
import { play, type Habits } from "../../support/interviews.js";
import { exams, nurses, problem, range, type Problem } from "../../support/problems.js";
import { rounded, table, type Section } from "../section.js";

type Bias = NonNullable<InterviewOptions["bias"]>;

const comparisons: Bias = ["=", "!=", "<", "<=", ">", ">="];

/** Cells are written as their row and column, from 0. */
function murder(): Problem {
  const pairs = (text: string) =>
    text.split(" ").map((pair) => pair.split("-").map((cell) => 5 * +cell[0]! + +cell[1]!));
  return {
    shape: [4, 5],
    domain: range(5, 1),
    rules: [
      { relation: { type: "allDifferent" }, scopes: { type: "rows" } },
      {
        relation: { type: "compare", op: "=" },
        scopes: { type: "listed", cells: pairs("01-12 13-34 11-21 03-23 20-33 00-30") },
      },
      {
        relation: { type: "allDifferent" },
        scopes: { type: "listed", cells: pairs("02-14 14-32 02-10 02-34 00-24 00-14") },
      },
    ],
  };
}

/** Each problem, with what the published methods need beyond the comparisons if they run on it. */
const cases: [name: string, problem: Problem, extraBias?: Bias][] = [
  ["Sudoku 4×4", problem("sudoku-4"), []],
  ["Latin square 6×6", problem("latin-6"), []],
  ["Nurses", nurses(5, 3, 2, 8), []],
  [
    "Exams",
    { ...exams(6, 3, 10, 3), domain: range(30, 1) },
    [false, true].map((same) => ({ type: "class", same, divisor: 3 })),
  ],
  [
    "8 queens",
    problem("queens-8"),
    [{ type: "difference", op: "!=", absolute: true, value: "gap" }],
  ],
  ["Murder", murder(), []],
  ["Sudoku 9×9", problem("sudoku-9")],
  ["Jigsaw 9×9", problem("jigsaw-1")],
  ["Takuzu 6×6", problem("takuzu-6")],
  ["Magic square 4×4", problem("magic-4")],
  ["Colouring, 30 edges", problem("colouring-20")],
];

/** Whether each model accepts the other's solutions and rejects its near misses. */
async function agree(first: Model, second: Model): Promise<boolean> {
  for (const [source, judge] of [
    [first, second],
    [second, first],
  ] as const) {
    const verdicts = await judge.check(await source.sample(50));
    if (verdicts.length === 0 || verdicts.includes(false)) return false;
    if ((await judge.check(await source.nearMisses(100))).includes(true)) return false;
  }
  return true;
}

async function run(stated: Problem, options: InterviewOptions, habits: Habits = {}) {
  const hidden = await buildModel(stated);
  const start = performance.now();
  const talk = await interview(stated, options);
  const opening = performance.now() - start;
  const { waits } = await play(talk, hidden, habits);
  const { model, status, stats } = await talk.result();
  const exact = status === "finished" && (await agree(hidden, model));
  return { ...stats, exact, waits: [opening, ...waits].sort((a, b) => a - b) };
}

const count = ({ questions, exact }: { questions: number; exact: boolean }) =>
  `${questions}${exact ? "" : " (wrong)"}`;

async function byDefault(): Promise<void> {
  const row = table(["Problem", "Questions", "Filled cells", "Median wait, ms", "Longest, ms"]);
  for (const [name, stated] of cases) {
    const outcome = await run(stated, {});
    const { meanFilledCells, waits } = outcome;
    const [median, longest] = [waits[waits.length >> 1], waits.at(-1)];
    row(name, count(outcome), meanFilledCells.toFixed(1), rounded(median), rounded(longest));
  }
}

async function withSlips(): Promise<void> {
  const row = table(["Problem", "Answers", "Exact", "Mean questions", "Enough for 95%", "Most"]);
  const people: [string, Habits, InterviewOptions][] = [
    ["3% wrong", { wrong: 0.03 }, {}],
    ["10% wrong, `errorRate: 0.1`", { wrong: 0.1 }, { errorRate: 0.1 }],
    ["10% unsure", { unsure: 0.1 }, {}],
  ];
  for (const [name, runs] of [
    ["sudoku-4", 100],
    ["sudoku-9", 20],
  ] as const) {
    for (const [person, habits, options] of people) {
      const outcomes = [];
      for (const seed of range(runs, 1)) {
        outcomes.push(await run(problem(name), { ...options, seed }, { ...habits, seed }));
      }
      const counts = outcomes.map(({ questions }) => questions);
      const mean = counts.reduce((sum, questions) => sum + questions) / runs;
      const exact = counts.filter((_, index) => outcomes[index]!.exact).sort((a, b) => a - b);
      const enough = exact[Math.ceil(0.95 * runs) - 1];
      row(
        name,
        person,
        `${exact.length} of ${runs}`,
        Math.round(mean),
        enough,
        Math.max(...counts),
      );
    }
  }
}

async function published(): Promise<void> {
  const row = table(["Problem", "QuAcq", "MQuAcq", "MQuAcq-2", "GrowAcq", "Guided GrowAcq"]);
  const methods: InterviewOptions[] = [
    { method: "quacq" },
    { method: "mquacq" },
    { method: "mquacq2" },
    { method: "growacq" },
    { method: "growacq", guided: true },
  ];
  for (const [name, stated, extraBias] of cases) {
    if (!extraBias) continue;
    const cells = [];
    for (const method of methods) {
      const outcome = await run(stated, { ...method, bias: [...comparisons, ...extraBias] });
      cells.push(`${count(outcome)} (${outcome.meanFilledCells.toFixed(1)})`);
    }
    row(name, ...cells);
  }
}

export const interviews: Section = {
  name: "interviews",
  title: "Interviews",
  async run() {
    await byDefault();
    await published();
  },
};

export const interviewSlips: Section = {
  name: "interview-slips",
  title: "Interviews with wrong answers",
  run: withSlips,
};
