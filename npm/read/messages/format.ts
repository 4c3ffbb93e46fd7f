const maxQuoted = 40;
const maxListed = 8;

/** A user's text, cut short and with its control characters spelt out. */
export function quote(text: string): string {
  return JSON.stringify(text.length > maxQuoted ? `${text.slice(0, maxQuoted)}…` : text);
}

export function list(items: readonly (string | number)[]): string {
  return [...items.slice(0, maxListed), ...(items.length > maxListed ? ["…"] : [])].join(", ");
}

export function quoteAll(texts: readonly string[]): string {
  return list(texts.slice(0, maxListed + 1).map(quote));
}

export function times(shape: readonly number[]): string {
  return shape.join("×");
}
