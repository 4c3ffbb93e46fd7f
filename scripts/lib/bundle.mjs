// Bundles npm/ around a compiled core into the entries of dist/. docs/packaging.md lists them.
import { build } from "esbuild";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { lowerCss } from "./css.mjs";

const COMMON = {
  bundle: true,
  minify: true,
  target: "es2022",
  legalComments: "none",
  metafile: true,
};
const MODULES = { ...COMMON, format: "esm", splitting: true, chunkNames: "chunks/[name]-[hash]" };
const ENTRIES = { index: "npm/index.ts", element: "npm/element/index.ts" };

/** Lets the bundled CommonJS libraries load Node's own modules. */
const NODE_REQUIRE = "const require = process.getBuiltinModule;";

/** Resolves the names of npm/platform/modules.d.ts and npm/worker/core.d.ts. */
const virtualModules = ({ files, inlined }) => ({
  name: "virtual-modules",
  setup(bundler) {
    bundler.onResolve({ filter: /^ruleseer:/ }, ({ path }) =>
      path in files ? { path: resolve(files[path]) } : { path, namespace: "inlined" },
    );
    bundler.onLoad({ filter: /./, namespace: "inlined" }, () => ({
      contents: JSON.stringify(inlined),
      loader: "json",
    }));
  },
});

async function bundleWorker(name, core) {
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: [`npm/worker/${name}.ts`],
    format: "iife",
    external: ["node:*"],
    define: { "import.meta.url": '""' },
    plugins: [virtualModules({ files: { "ruleseer:core": join(core, "core.mjs") } })],
    write: false,
  });
  return outputFiles[0].text;
}

const onPlatform = (name, inlined) => [
  virtualModules({
    files: { "ruleseer:platform": `npm/platform/${name}.ts` },
    inlined,
  }),
  lowerCss("text"),
];

/** For loaders that cannot `require` an ES module, such as Jest's: the files for Node, one by one. */
async function convertToCommonJs() {
  await build({
    entryPoints: ["dist/node/*.js"],
    outdir: "dist/commonjs",
    format: "cjs",
    platform: "node",
    supported: { "dynamic-import": false },
  });
  writeFileSync("dist/commonjs/package.json", '{ "type": "commonjs" }\n');
}

/** Resolves to the paths of all the files that went into the bundles. */
export async function bundle(core) {
  const wasm = readFileSync(join(core, "core.wasm"));
  const gzippedWasm = gzipSync(wasm, { level: 9 }).toString("base64");
  const webWorker = await bundleWorker("browser", core);
  const nodeWorker = await bundleWorker("node", core);
  const inline = onPlatform("inline", { gzippedWasm, workerSource: webWorker });

  const results = await Promise.all([
    build({ ...MODULES, entryPoints: ENTRIES, outdir: "dist", plugins: inline }),
    build({
      ...MODULES,
      entryPoints: ENTRIES,
      outdir: "dist/separate",
      // Any of the chunks may name worker.js and ruleseer.wasm, so all lie beside them.
      chunkNames: "[name]-[hash]",
      plugins: onPlatform("separate"),
    }),
    build({
      ...MODULES,
      entryPoints: {
        "node/index": ENTRIES.index,
        "node/element": ENTRIES.element,
        cli: "npm/cli/main.ts",
      },
      outdir: "dist",
      chunkNames: "node/[name]-[hash]",
      platform: "node",
      minify: false,
      banner: { js: NODE_REQUIRE },
      inject: ["npm/platform/node-globals.ts"],
      plugins: onPlatform("node", { gzippedWasm, workerSource: nodeWorker }),
    }),
    build({
      ...COMMON,
      entryPoints: ["npm/script.ts"],
      outfile: "dist/ruleseer.js",
      format: "iife",
      globalName: "Ruleseer",
      plugins: inline,
    }),
  ]);
  await convertToCommonJs();
  writeFileSync("dist/separate/worker.js", webWorker);
  cpSync(join(core, "core.wasm"), "dist/separate/ruleseer.wasm");
  return results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}
