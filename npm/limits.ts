/** The sizes past which a call is refused. They mirror src/base/limits.hpp. */
export const limits = Object.freeze({
  variables: 10_000,
  /** Distinct values. */
  values: 10_000,
  /** Examples to learn from, or rows to check in one call. */
  examples: 1_000_000,
  /** Examples times variables. */
  cells: 100_000_000,
  /** How deep a model, a rule or an option may nest. */
  depth: 32,
  /** The bytes of a file to read, and of a workbook's sheets once unpacked. */
  fileBytes: 256 * 2 ** 20,
});
