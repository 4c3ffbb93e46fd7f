// Runs jobs on workers, one job a worker, so that stopping a job is terminating its worker and
// the C++ can stay straight-line code.
import { RuleseerError } from "../errors.js";
import type { Platform, Thread } from "../platform/platform.js";
import type { FromWorker, Job, Reply } from "../worker/protocol.js";

/** Jobs that wait this long with no worker coming free get a new one. */
const STALL_MS = 15;
const MAX_WORKERS = 12;
/** The other workers are kept for jobs that should be quick. */
const MAX_LONG_JOBS = 8;
const MAX_IDLE_WORKERS = 2;
/** An abandoned job may run on for this long, which is less than replacing its worker takes. */
const GRACE_MS = 30;
/** WebAssembly memory never shrinks, so a worker that grew past this is replaced. */
const MAX_KEPT_HEAP_BYTES = 128 * 2 ** 20;

export interface Task {
  job: Job;
  /** It may search for a long time, and so gives way to the others. */
  long: boolean;
  onProgress(json: string): void;
  resolve(reply: Reply): void;
  reject(error: RuleseerError): void;
}

interface Worker {
  thread: Thread;
  ready: boolean;
  task?: Task;
  /** Set while the task runs on although nobody waits for it. */
  grace?: ReturnType<typeof setTimeout>;
}

const isIdle = (worker: Worker) => worker.ready && !worker.task;

export class Pool {
  readonly #platform: Platform;
  readonly #workers: Worker[] = [];
  readonly #quickQueue = new Set<Task>();
  readonly #longQueue = new Set<Task>();
  #module?: Promise<WebAssembly.Module>;
  #stall?: ReturnType<typeof setTimeout>;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  submit(task: Task): void {
    this.#queueOf(task).add(task);
    this.#dispatch();
  }

  /** Stops a task, whether it waits or runs. It may still hear of its progress and its end. */
  cancel(task: Task): void {
    this.#queueOf(task).delete(task);
    const worker = this.#workers.find((worker) => worker.task === task);
    if (worker) worker.grace ??= setTimeout(() => this.#replace(worker), GRACE_MS);
    this.#dispatch();
  }

  #queueOf(task: Task): Set<Task> {
    return task.long ? this.#longQueue : this.#quickQueue;
  }

  #nextTask(): Task | undefined {
    const [quick] = this.#quickQueue;
    if (quick) return quick;
    const [long] = this.#longQueue;
    const running = this.#workers.filter((worker) => worker.task?.long).length;
    return running < MAX_LONG_JOBS ? long : undefined;
  }

  /** Called after every change. The oldest idle worker goes first: its caches are the warmest. */
  #dispatch(): void {
    for (const worker of this.#workers.filter(isIdle)) {
      const task = this.#nextTask();
      if (task) this.#assign(task, worker);
    }
    for (const worker of this.#workers.filter(isIdle).slice(MAX_IDLE_WORKERS)) this.#remove(worker);

    if (this.#workers.length === 0 && this.#nextTask()) this.#grow();
    else if (this.#needsWorker()) this.#stall ??= setTimeout(() => this.#onStall(), STALL_MS);

    const waiting = this.#quickQueue.size + this.#longQueue.size > 0;
    for (const { thread, task } of this.#workers) thread.keepAlive(waiting || task !== undefined);
  }

  #assign(task: Task, worker: Worker): void {
    clearTimeout(this.#stall);
    this.#stall = undefined;
    this.#queueOf(task).delete(task);
    worker.task = task;
    const { job } = task;
    worker.thread.post({ type: "job", job }, [job.cells.buffer, job.labels.buffer]);
  }

  #needsWorker(): boolean {
    const starting = this.#workers.some((worker) => !worker.ready);
    return !starting && this.#workers.length < MAX_WORKERS && this.#nextTask() !== undefined;
  }

  #onStall(): void {
    this.#stall = undefined;
    if (this.#needsWorker()) this.#grow();
  }

  #grow(): void {
    try {
      const thread = this.#platform.spawn((message) => this.#receive(worker, message));
      const worker: Worker = { thread, ready: false };
      this.#workers.push(worker);
      (this.#module ??= this.#platform.compile())
        .then((module) => thread.post({ type: "start", module }))
        .catch((error) => this.#receive(worker, { type: "failure", reason: String(error) }));
    } catch (error) {
      this.#failToLoad(String(error));
    }
  }

  #receive(worker: Worker, message: FromWorker): void {
    if (!this.#workers.includes(worker)) return;
    const { task } = worker;
    switch (message.type) {
      case "progress":
        return task?.onProgress(message.json);
      case "ready":
        worker.ready = true;
        break;
      case "reply":
        clearTimeout(worker.grace);
        worker.task = worker.grace = undefined;
        task?.resolve(message.reply);
        if (message.heapBytes > MAX_KEPT_HEAP_BYTES) this.#replace(worker);
        break;
      case "failure":
        this.#remove(worker);
        if (!worker.ready) this.#failToLoad(message.reason);
        task?.reject(
          new RuleseerError(
            message.code ?? "worker-crashed",
            `The worker failed: ${message.reason}.`,
          ),
        );
    }
    this.#dispatch();
  }

  #failToLoad(reason: string): void {
    for (const worker of this.#workers.filter(({ ready }) => !ready)) this.#remove(worker);
    this.#module = undefined;
    const error = new RuleseerError("load-failed", `Ruleseer could not start: ${reason}.`);
    for (const queue of [this.#quickQueue, this.#longQueue]) {
      for (const task of queue) task.reject(error);
      queue.clear();
    }
  }

  /** Starts the successor at once, so that the next call does not wait for it. */
  #replace(worker: Worker): void {
    this.#remove(worker);
    if (this.#workers.length === 0) this.#grow();
    this.#dispatch();
  }

  #remove(worker: Worker): void {
    clearTimeout(worker.grace);
    this.#workers.splice(this.#workers.indexOf(worker), 1);
    worker.thread.terminate();
  }
}
