import type { ToWorker } from "./protocol.js";
import { serve } from "./serve.js";

const receive = serve((message, transfer) => self.postMessage(message, { transfer }));
self.onmessage = (event: MessageEvent<ToWorker>) => receive(event.data);
self.onmessageerror = () => {
  throw new Error("the worker could not read a message");
};
