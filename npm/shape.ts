import type { Board } from "./types.js";

export const isShape = (value: unknown): value is number[] =>
  Array.isArray(value) &&
  value.length > 0 &&
  value.every((size: number) => Number.isInteger(size) && size > 0);

export function cellCount(shape: readonly number[]): number {
  return shape.reduce((product, size) => product * size, 1);
}

/** A board with what an example says otherwise. Givens are replaced one by one, by name. */
export function overlay<Own extends Board>(shared: Board, own: Own): Own {
  const given = shared.given && own.given && { given: { ...shared.given, ...own.given } };
  return { ...shared, ...own, ...given };
}
