// The life of the workers, on real threads.
import { getEventListeners } from "node:events";
import { Worker } from "node:worker_threads";
import { buildModel, learn, type Progress } from "ruleseer";
import { expect, test, vi } from "vitest";
import { runModule } from "../support/node.js";
import { seededRandom, sudokuExamples, sudokuRules } from "../support/sudoku.js";

const live = new Set<Worker>();
process.on("worker", (worker) => live.add(worker.on("exit", () => live.delete(worker))));

const small = await buildModel(sudokuRules(2));
const grid = sudokuExamples(2, 1).examples[0]!.values;
const quickCall = async () => expect(await small.check([grid])).toEqual([true]);

/** Random labels, on which LFA cannot prove its optimum. */
const random = seededRandom(1);
const hard = {
  examples: Array.from({ length: 300 }, (_, index) => ({
    values: Array.from({ length: 12 }, () => random(4)),
    valid: index % 2 === 0,
  })),
};

/** Counting the 9×9 Sudoku grids this far would take ten minutes. */
const ENDLESS = { limit: 1e15, timeLimitMs: 600_000 };
const large = await buildModel(sudokuRules(3));
const posted = vi.spyOn(Worker.prototype, "postMessage");

/** Starts an endless call, and resolves once a worker has it. */
async function longCall() {
  const controller = new AbortController();
  posted.mockClear();
  const outcome = large.count({ ...ENDLESS, signal: controller.signal }).catch((error) => error);
  await expect.poll(() => posted.mock.calls.some(([message]) => message.job)).toBe(true);
  return { outcome, abort: (reason?: unknown) => controller.abort(reason) };
}

const aborted = { name: "AbortError" };
const buildTiny = `buildModel({ shape: [2], domain: [0, 1], rules: [] })`;

test("importing starts nothing", async () => {
  const started = await runModule(`
    process.on("worker", () => console.log("a worker"));
    WebAssembly.compile = () => console.log("a compilation");
    await import("ruleseer");`);
  expect(started).toBe("");
});

test("Node waits for a call, and then exits by itself, even after an abort", async () => {
  const printed = await runModule(`
    import { buildModel } from "ruleseer";
    const model = await buildModel(${JSON.stringify(sudokuRules(3))});
    const options = { ...${JSON.stringify(ENDLESS)}, signal: AbortSignal.timeout(50) };
    await model.count(options).catch((error) => console.log(error.name));
    console.log((await ${buildTiny}).format);`);
  expect(printed).toBe("AbortError\nruleseer-model");
});

test("a failed load rejects every pending call, and the next call works", async () => {
  const printed = await runModule(`
    import { buildModel } from "ruleseer";
    const { compile } = WebAssembly;
    // First nothing compiles; then the worker is given an empty module.
    for (const bytes of [[1, 2, 3], [0, 97, 115, 109, 1, 0, 0, 0]]) {
      WebAssembly.compile = () => compile(new Uint8Array(bytes));
      const outcomes = await Promise.allSettled([${buildTiny}, ${buildTiny}]);
      console.log(outcomes.map(({ reason }) => reason.code).join());
    }
    WebAssembly.compile = compile;
    console.log((await ${buildTiny}).format);`);
  expect(printed).toBe("load-failed,load-failed\nload-failed,load-failed\nruleseer-model");
});

test("a crashed worker rejects its call, and the next call works", async () => {
  const { outcome } = await longCall();
  await Promise.all([...live].map((worker) => worker.terminate()));
  expect(await outcome).toMatchObject({ code: "worker-crashed" });
  await quickCall();
});

test("an abort settles without waiting for the worker, and stops that call alone", async () => {
  const [first, second] = [await longCall(), await longCall()];
  const nextTurn = () => new Promise((resolve) => setTimeout(resolve, 0, "pending"));
  first.abort("the reason");
  expect(await Promise.race([first.outcome, nextTurn()])).toMatchObject({
    ...aborted,
    cause: "the reason",
  });
  const before = [...live];
  await expect.poll(() => before.some((worker) => !live.has(worker))).toBe(true);
  expect(await Promise.race([second.outcome, nextTurn()])).toBe("pending");
  second.abort();
  expect(await second.outcome).toMatchObject(aborted);
});

test("a signal aborted before the call, or while it waits its turn, rejects it", async () => {
  await expect(small.check([grid], { signal: AbortSignal.abort() })).rejects.toMatchObject(aborted);
  const controller = new AbortController();
  const [ahead, waiting] = [quickCall(), small.check([grid], { signal: controller.signal })];
  controller.abort();
  await expect(waiting).rejects.toMatchObject(aborted);
  await ahead;
});

test("50 calls share one listener on a signal, which aborts them all", async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const listeners = () => getEventListeners(signal, "abort").length;
  await small.check([grid], { signal });
  expect(listeners()).toBe(0);
  const calls = Array.from({ length: 50 }, () => large.count({ ...ENDLESS, signal }));
  await small.check([grid], { signal });
  expect(listeners()).toBe(1);
  controller.abort();
  for (const outcome of await Promise.allSettled(calls)) {
    expect(outcome).toMatchObject({ reason: aborted });
  }
  expect(listeners()).toBe(0);
});

test("quick calls pass long ones", async () => {
  const calls = [await longCall(), await longCall(), await longCall()];
  await quickCall();
  expect((await learn(sudokuExamples(2, 4), { method: "lfa" })).model.shape).toEqual([4, 4]);
  for (const { abort, outcome } of calls) {
    abort();
    expect(await outcome).toMatchObject(aborted);
  }
});

test("concurrent calls give what they give alone", async () => {
  const rulesOf = async (seed: number) =>
    (await learn(sudokuExamples(2, 60, seed), { method: "lfa", seed })).model.rules;
  const seeds = [1, 2, 3, 4, 5, 6];
  const together = await Promise.all(seeds.map(rulesOf));
  for (const [index, seed] of seeds.entries()) expect(await rulesOf(seed)).toEqual(together[index]);
});

test("a time limit gives the best so far, with progress on the way", async () => {
  const events: Progress[] = [];
  const onProgress = (progress: Progress) => events.push(progress);
  const { status } = await learn(hard, { method: "lfa", timeLimitMs: 200, onProgress });
  expect(["consistent", "unfinished"]).toContain(status);
  expect(events).not.toEqual([]);
  expect(events.every(({ phase, fraction }) => phase && fraction >= 0 && fraction <= 1)).toBe(true);
});

test("an error in the progress callback rejects the call", async () => {
  const mistake = new Error("a mistake");
  const onProgress = () => {
    throw mistake;
  };
  await expect(learn(hard, { method: "lfa", timeLimitMs: 600_000, onProgress })).rejects.toBe(
    mistake,
  );
});

test("10,000 small calls leave the WebAssembly's memory as it was", async () => {
  const printed = await runModule(`
    import { buildModel } from "ruleseer";
    const sizes = new Set();
    process.on("worker", (worker) => worker.on("message", (reply) => sizes.add(reply.heapBytes)));
    const model = await buildModel(${JSON.stringify(sudokuRules(2))});
    const rows = new Array(100).fill(${JSON.stringify(grid)});
    for (let call = 0; call < 5000; call++) {
      await model.check(rows);
      await model.check(rows, { unknown: 1 }).catch(() => {});
    }
    sizes.delete(undefined);
    console.log(sizes.size);`);
  expect(printed).toBe("1");
});

test("exhausted memory is a coded error, and the next call works", async () => {
  const printed = await runModule(
    `import { buildModel } from "ruleseer";
    const model = await buildModel({ shape: [1000], domain: [0], rules: [] });
    const row = new Array(1000).fill(0);
    for (const count of [40000, 14000]) {
      console.log(await model.check(new Array(count).fill(row)).catch((error) => error.code));
    }
    console.log(await model.check([row]));`,
    {},
    ["--wasm-max-mem-pages=768"], // 48 MB: the first batch does not fit, and the second only once.
  );
  expect(printed).toBe("out-of-memory\nout-of-memory\n[ true ]");
});
