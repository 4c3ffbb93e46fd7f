// npm start: sets everything up, builds the demo and serves it. PORT chooses the port.
import { installDependencies } from "./lib/dependencies.mjs";
import { root, run } from "./lib/process.mjs";
import { serve } from "./lib/serve.mjs";

const DEFAULT_PORT = 8080;

process.chdir(root);
await installDependencies();
await run(process.execPath, ["scripts/build.mjs", ...process.argv.slice(2)]);

const listen = (port) => serve("web-demo/dist", { port });
const { url } = await (process.env.PORT
  ? listen(Number(process.env.PORT))
  : listen(DEFAULT_PORT).catch(() => listen(0)));
console.log(`\nThe demo is at ${url}/ (Ctrl+C stops it)`);
