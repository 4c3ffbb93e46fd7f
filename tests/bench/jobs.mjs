// Times one job. The same code runs in a Node process of its own and in a page.

/**
 * @typedef {typeof import("ruleseer")} Api
 * @typedef {{ kind: "learn", file: string, method: import("ruleseer").Method, shape?: number[] }
 *   | { kind: "read", file: string }
 *   | { kind: "check" | "complete", model: string, file: string }
 *   | { kind: "sample", model: string, count: number }
 *   | { kind: "count" | "export", model: string }} Job `file` and `model` name scratch files.
 */

const MAX_RUNS = 15;
const MAX_TOTAL_MS = 1000;

/**
 * Returns the call to time, with its input read already.
 * @param {Api} api
 * @param {Job} job
 * @param {(name: string) => Promise<Uint8Array>} open
 * @returns {Promise<() => Promise<unknown>>}
 */
async function prepare(api, job, open) {
  if (job.kind === "read") {
    const bytes = await open(job.file);
    return async () => (await api.readExamples(bytes)).examples.length;
  }
  if (job.kind === "learn") {
    const data = await api.readExamples(await open(job.file), { shape: job.shape });
    return () => api.learn(data, { method: job.method });
  }
  const model = await api.loadModel(JSON.parse(new TextDecoder().decode(await open(job.model))));
  if (job.kind === "sample") return async () => (await model.sample(job.count)).length;
  if (job.kind === "count") return () => model.count();
  if (job.kind === "export") return async () => (await model.export("minizinc")).length;
  const { rows } = await api.readRows(await open(job.file), { model });
  if (job.kind === "check") return async () => (await model.check(rows)).filter(Boolean).length;
  return async () => Boolean(await model.complete(rows[0]));
}

/**
 * The median time of the warm runs, and the last result. The first run warms the worker.
 * @param {Api} api
 * @param {Job} job
 * @param {(name: string) => Promise<Uint8Array>} open
 */
export async function timeJob(api, job, open) {
  const call = await prepare(api, job, open);
  const times = [];
  let result = await call();
  for (let total = 0; times.length < MAX_RUNS && total < MAX_TOTAL_MS; total += times.at(-1)) {
    const start = performance.now();
    result = await call();
    times.push(performance.now() - start);
  }
  return { ms: times.sort((a, b) => a - b)[times.length >> 1], result };
}
