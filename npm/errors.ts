/** Why a call failed. The codes are stable; the messages are for people. */
export type ErrorCode =
  // What the caller gave.
  | "invalid-input"
  | "invalid-option"
  | "unknown-option"
  | "no-examples"
  | "ragged-rows"
  | "outside-domain"
  | "invalid-board"
  | "needs-board"
  | "invalid-model"
  | "newer-version"
  | "limit-exceeded"
  // Files.
  | "unreadable-file"
  | "ambiguous-file"
  // The work itself.
  | "time-limit"
  | "out-of-memory"
  | "load-failed"
  | "worker-crashed"
  | "internal";

/** What every call rejects with, except when it is aborted. */
export class RuleseerError extends Error {
  override readonly name: string = "RuleseerError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

/** What an aborted call rejects with, whatever the signal's reason. */
export const abortError = (signal: AbortSignal): Error =>
  Object.assign(new DOMException("The call was aborted.", "AbortError"), {
    cause: signal.reason as unknown,
  });
