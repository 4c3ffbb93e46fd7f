import { RuleseerError, type ErrorCode } from "../errors.js";
import type { ReadChoice } from "./types.js";

/** A place in a file, counted from 1 as a spreadsheet does. */
export interface Place {
  /** Its name, in a workbook of several. */
  sheet?: string;
  row?: number;
  column?: number;
}

/** A file could not be read, or could be read in several ways. */
export class ReadError extends RuleseerError {
  override readonly name = "ReadError";
  /** The message without its list of choices, for interfaces that offer them in their own way. */
  readonly reason: string;
  /** Its name, in a workbook of several. */
  readonly sheet: string | undefined;
  /** Counted from 1. */
  readonly row: number | undefined;
  /** Counted from 1. */
  readonly column: number | undefined;
  readonly choices: ReadChoice[];

  constructor(
    code: ErrorCode,
    reason: string,
    {
      sheet,
      row,
      column,
      choices = [],
      cause,
    }: Place & { choices?: ReadChoice[]; cause?: unknown } = {},
  ) {
    const lines = choices.map(({ text, options }) => `- ${text}: ${JSON.stringify(options)}`);
    super(code, [reason, ...lines].join("\n"), cause === undefined ? undefined : { cause });
    this.reason = reason;
    this.sheet = sheet;
    this.row = row;
    this.column = column;
    this.choices = choices;
  }
}
