// What runs inside a worker: it hands each job to the WebAssembly and posts back the reply.
import createModule, { type Core } from "ruleseer:core";
import type { FromWorker, Job, ToWorker } from "./protocol.js";

type Post = (message: FromWorker, transfer?: ArrayBuffer[]) => void;

function load(module: WebAssembly.Module): Promise<Core> {
  return new Promise((resolve, reject) => {
    createModule({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports).then(receive).catch(reject);
      },
    }).then(resolve, reject);
  });
}

function store(elements: ArrayLike<number>, view: Int16Array | Uint8Array | null): boolean {
  view?.set(elements);
  return view !== null;
}

function run(core: Core, job: Job, post: Post): void {
  const stored =
    store(job.cells, core.cells(job.cells.length)) &&
    store(job.labels, core.labels(job.labels.length));
  if (!stored)
    return post({
      type: "failure",
      code: "out-of-memory",
      reason: "the rows do not fit in memory",
    });
  const onProgress = (json: string) => post({ type: "progress", json });
  const json = core.handle(job.request, job.wantsProgress ? onProgress : null);
  const view = core.bytes();
  const bytes = view.slice();
  post({ type: "reply", reply: { json, bytes }, heapBytes: view.buffer.byteLength }, [
    bytes.buffer,
  ]);
}

/** Returns the listener for the page's messages. */
export function serve(post: Post): (message: ToWorker) => void {
  let core: Core;
  const receive = async (message: ToWorker) => {
    if (message.type === "job") return run(core, message.job, post);
    core = await load(message.module);
    post({ type: "ready" });
  };
  return (message) => {
    receive(message).catch((error) => post({ type: "failure", reason: String(error) }));
  };
}
