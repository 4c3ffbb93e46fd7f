export const isShape = (value: unknown): value is number[] =>
  Array.isArray(value) &&
  value.length > 0 &&
  value.every((size: number) => Number.isInteger(size) && size > 0);

export function cellCount(shape: readonly number[]): number {
  return shape.reduce((product, size) => product * size, 1);
}
