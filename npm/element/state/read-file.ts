import { ReadError, type ReadChoice, type Reading, type ReadOptions } from "../../index.js";
import type { Host } from "../host.js";
import type { Kept } from "../storage/local-store.js";
import { describeError } from "./errors.js";
import { Task, type Run } from "./task.js";

/** Why a file is not read. With choices, it is a question. */
export interface Problem {
  message: string;
  choices: readonly ReadChoice[];
}

const mostCorrections = 50;

const isQuestion = (error: unknown): error is ReadError =>
  error instanceof ReadError && error.choices.length > 0;

/** Rejects if a file cannot be read at all. One that raises a question has no content yet. */
export const unlessAsking = <Content>(reading: Promise<Content>) =>
  reading.catch((error: unknown) => {
    if (isQuestion(error)) return undefined;
    throw error;
  });

export interface FileSteps<Content> {
  parse(options: ReadOptions, run: Run): Promise<Content>;
  readingOf(content: Content): Reading | undefined;
  /** Called with each content that is read. */
  use(content: Content, run: Run): Promise<void> | void;
}

/** A file, and how the visitor has asked for it to be read. */
export class ReadFile<Content> {
  /** The options that were asked for last. */
  options: ReadOptions;
  /** The last reading that worked. */
  content?: Content;
  problem?: Problem;
  readonly task: Task;

  /** `worked` holds the options that have worked, the latest last. */
  constructor(
    host: Host,
    readonly source: Blob,
    private readonly worked: Kept<ReadOptions[]>,
    private readonly steps: FileSteps<Content>,
  ) {
    this.options = worked.value?.at(-1) ?? {};
    this.task = new Task(host, (error) => {
      this.problem = isQuestion(error)
        ? { message: error.reason, choices: error.choices }
        : { message: describeError(error, host.text).message, choices: [] };
    });
  }

  get reading(): Reading | undefined {
    return this.content && this.steps.readingOf(this.content);
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  /** Reads the file, unless what it holds is `known`. */
  read(options = this.options, known?: Content): void {
    this.options = options;
    this.problem = undefined;
    this.task.start(async (run) => {
      const content = (this.content = known ?? (await run.step(this.steps.parse(options, run))));
      this.worked.value = [...this.earlier, options].slice(-mostCorrections);
      await this.steps.use(content, run);
    });
  }

  undo(): void {
    this.read((this.worked.value = this.earlier).at(-1));
  }

  private get earlier(): ReadOptions[] {
    return this.worked.value?.filter((options) => options !== this.options) ?? [];
  }
}
