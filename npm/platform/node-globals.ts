// The build for Node takes these globals from here, because Jest's jsdom environment hides them.
import { deserialize, serialize } from "node:v8";

export { TextDecoder, TextEncoder } from "node:util";
export { MessageChannel } from "node:worker_threads";

export const structuredClone = (value: unknown): unknown => deserialize(serialize(value));
