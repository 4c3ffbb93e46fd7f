// French puts a no-break space, \u00a0, before ":", "?", "!" and "%", and inside guillemets.

export const number = (value: number) => value.toLocaleString("fr");
/** Every word of `noun` agrees. */
export const count = (value: number, noun: string) =>
  `${number(value)} ${value < 2 ? noun : noun.replace(/\S+/g, "$&s")}`;
export const duration = (ms: number) =>
  ms < 1000 ? `${Math.ceil(ms)} ms` : `${number(Math.round(ms / 100) / 10)} s`;
export const quote = (text: string) => `«\u00a0${text}\u00a0»`;
