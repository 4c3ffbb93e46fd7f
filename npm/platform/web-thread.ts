import type { FromWorker } from "../worker/protocol.js";
import type { Thread } from "./platform.js";

/** `hint` stands in for the message that browsers leave out when a worker cannot start. */
export function webThread(
  worker: Worker,
  listener: (message: FromWorker) => void,
  hint: string,
): Thread {
  worker.onmessage = (event: MessageEvent<FromWorker>) => listener(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    listener({ type: "failure", reason: event.message || hint });
  };
  return {
    post: (message, transfer = []) => worker.postMessage(message, transfer),
    keepAlive() {},
    terminate: () => worker.terminate(),
  };
}
