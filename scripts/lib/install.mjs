// Installs programs: from conda-forge into the user's cache, or from Debian onto the machine.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { run, succeeds, which } from "./process.mjs";

export const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "ruleseer");

export const micromamba = process.env.MAMBA_EXE ?? which("micromamba");

/** Resolves to the environment's folder. It is made once, so other packages need another name. */
export async function condaEnvironment(name, packages) {
  const prefix = join(cache, name);
  const marker = join(prefix, ".complete");
  if (!existsSync(marker)) {
    console.error(`Installing ${packages.join(", ")} in ${prefix}`);
    rmSync(prefix, { recursive: true, force: true });
    mkdirSync(cache, { recursive: true });
    const channel = ["--override-channels", "--channel", "conda-forge"];
    await run(micromamba, ["create", "--quiet", "--yes", "-p", prefix, ...channel, ...packages]);
    writeFileSync(marker, "");
  }
  return prefix;
}

/** Installs the packages, if this is root on Debian. Callers then look for what they need. */
export async function tryDebianPackages(packages) {
  if (packages.length === 0 || process.getuid() !== 0 || !which("apt-get")) return;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  await succeeds("apt-get", ["update", "-qq"], { env });
  await succeeds("apt-get", ["install", "-qq", "--no-install-recommends", ...packages], { env });
}

export const debianAdvice = (packages) =>
  "On Debian this line installs what is missing:\n" +
  `  sudo apt-get update && sudo apt-get install ${packages.join(" ")}`;
