// The installed package, in Node.
import { cpSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, inject, test } from "vitest";
import { local } from "../../scripts/lib/process.mjs";
import { output, root, runModule } from "../support/node.js";

const cwd = inject("consumer");
const installed = join(cwd, "node_modules/ruleseer");
const ENTRIES = ["", "/element", "/separate", "/separate/element"].map((path) => `ruleseer${path}`);
const node = (...args: string[]) => output(process.execPath, args, { cwd });

test.each(["main.js", "separate.js"])("%s learns Sudoku", async (file) => {
  expect(await node(file)).toBe("288 solutions");
});

test("CommonJS code requires the same module that others import", async () => {
  const source = `import("ruleseer").then(({ learn }) => console.log(learn === require("ruleseer").learn))`;
  expect(await node("--eval", source)).toBe("true");
});

test.each(["esm", "cjs"] as const)(
  "it survives being bundled into a server as %s",
  async (format) => {
    const outfile = join(cwd, `server.${format === "esm" ? "mjs" : "cjs"}`);
    await build({
      entryPoints: [join(cwd, "main.js")],
      bundle: true,
      platform: "node",
      format,
      outfile,
    });
    expect(await node(outfile)).toBe("288 solutions");
  },
);

test("a bundler for browsers gives CommonJS code the browser's file", async () => {
  const { metafile } = await build({
    stdin: { contents: `require("ruleseer");`, resolveDir: cwd },
    ...{ absWorkingDir: cwd, bundle: true, metafile: true, write: false },
  });
  expect(metafile.inputs).toHaveProperty(["node_modules/ruleseer/dist/index.js"]);
});

test.each(["node", "jsdom"])(
  "Jest loads it with no configuration, under %s",
  async (environment) => {
    const config = {
      testEnvironment: environment,
      testRegex: "\\.jest\\.cjs$",
      testTimeout: 90_000,
    };
    const report = await output(local("jest"), ["--json", `--config=${JSON.stringify(config)}`], {
      cwd,
    });
    expect(JSON.parse(report)).toMatchObject({ success: true, numPassedTests: 4 });
  },
);

test("the command is installed", async () => {
  expect(await output(join(cwd, "node_modules/.bin/ruleseer"), ["--help"])).toContain("learn");
});

// Servers that are not Node, such as edge runtimes, get the browser's file.
test.each([...ENTRIES, "./node_modules/ruleseer/dist/index.js"])(
  "importing %s while rendering on a server is harmless",
  async (entry) => {
    const source = `await import("${entry}"); console.log(typeof window, typeof document);`;
    expect(await runModule(source, { cwd })).toBe("undefined undefined");
  },
);

test("the types work in a strict project that has no other types", async () => {
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  expect(await output(local("tsc"), [...flags, "typed.ts"], { cwd })).toBe("");
});

test("publint and attw find nothing", async () => {
  expect(await output(local("publint"), ["run", "--strict", inject("tarball")])).toContain(
    "All good",
  );
  expect(await output(local("attw"), [inject("tarball")])).toContain("No problems found");
});

test("the licences of what it contains come with it", () => {
  const notices = readFileSync(join(installed, "dist/THIRD-PARTY-NOTICES.txt"), "utf8");
  for (const name of ["Niklas Een", "Niels Lohmann", "Emscripten", "papaparse", "lit-html"]) {
    expect(notices).toContain(name);
  }
  expect(existsSync(join(installed, "LICENSE"))).toBe(true);
});

test("the core import, WebAssembly included, is at most 750 KB gzipped", async () => {
  const { outputFiles } = await build({
    stdin: { contents: `export * from "ruleseer";`, resolveDir: cwd },
    ...{ bundle: true, minify: true, format: "esm", splitting: true, outdir: "out", write: false },
  });
  const text = (name: string) => outputFiles.find(({ path }) => path.endsWith(name))!.text;
  const eager = (name: string): string[] => {
    const imports = text(name).matchAll(/(?:from|import)"\.(\/[^"]+)"/g);
    return [name, ...[...imports].flatMap(([, path]) => eager(path!))];
  };
  const sizes = [...new Set(eager("/stdin.js"))].map((name) => gzipSync(text(name)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(750_000);
});

test(
  "installed from a git URL, it builds itself and learns Sudoku",
  { timeout: 900_000 },
  async () => {
    const [repository, project] = [join(cwd, "from-git/repository"), join(cwd, "from-git/project")];
    const files = await output("git", [
      "ls-files",
      "-z",
      "--cached",
      "--others",
      "--exclude-standard",
    ]);
    for (const file of files.split("\0").filter((file) => file && existsSync(join(root, file)))) {
      cpSync(join(root, file), join(repository, file));
    }
    const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
    for (const command of [
      ["init"],
      ["add", "."],
      [...identity, "commit", "--no-gpg-sign", "-m", "Test"],
    ]) {
      await output("git", command, { cwd: repository });
    }
    mkdirSync(project);
    cpSync(join(root, "tests/packaging/fixtures"), project, { recursive: true });
    cpSync(join(cwd, "data.js"), join(project, "data.js"));
    await output("npm", ["install", "--prefer-offline", "--no-audit", `git+file://${repository}`], {
      cwd: project,
    });
    expect(existsSync(join(project, "node_modules/ruleseer/dist/node/index.js"))).toBe(true);
    expect(await node(join(project, "main.js"))).toBe("288 solutions");
  },
);
