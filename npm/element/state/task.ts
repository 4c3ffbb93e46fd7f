import type { Progress } from "../../index.js";
import type { Host } from "../host.js";

export interface Run {
  /** For long calls. Aborting one costs the worker a restart, so short calls use `step` alone. */
  signal: AbortSignal;
  onProgress(progress: Progress): void;
  /** Waits for a call, then ends the run if it has been replaced meanwhile. */
  step<Result>(call: Promise<Result>): Promise<Result>;
}

/** Background work of one kind. A new run replaces the last, whose results are never shown. */
export class Task {
  /** The share done, once the running call has reported it. */
  fraction?: number;
  private running?: AbortController;

  constructor(
    private readonly host: Host,
    private readonly onError = (error: unknown) => host.fail(error),
  ) {}

  get busy(): boolean {
    return this.running !== undefined;
  }

  start(job: (run: Run) => Promise<void>): void {
    this.cancel();
    void this.watch(job, (this.running = new AbortController()));
  }

  cancel(): void {
    this.running?.abort();
    this.running = this.fraction = undefined;
    this.host.redraw();
  }

  private async watch(job: (run: Run) => Promise<void>, own: AbortController): Promise<void> {
    const { host } = this;
    const { signal } = own;
    if (host.lifetime.aborted) own.abort();
    host.lifetime.addEventListener("abort", () => own.abort(), { signal });
    const onProgress = ({ fraction }: Progress) => {
      if (!signal.aborted) this.fraction = fraction;
      host.redraw();
    };
    const step = async <Result>(call: Promise<Result>) => {
      host.redraw();
      const result = await call;
      signal.throwIfAborted();
      return result;
    };
    try {
      signal.throwIfAborted();
      await job({ signal, onProgress, step });
    } catch (error) {
      if (!signal.aborted) this.onError(error);
    }
    if (this.running === own) this.cancel();
  }
}
