// The authors' Python packages, where they are installed.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import type { LfaStats } from "ruleseer";
import { root } from "../support/node.js";

export interface PeerTiming {
  /** CPU time, without Python's start and imports; or the limit, if the run was stopped. */
  ms: number;
  stopped?: boolean;
  peakMb?: number;
  language?: LfaStats["language"] | null;
}

export type Peer = (file: string) => PeerTiming;

/** Undefined when the package cannot be imported. */
export function findPeer(
  method: "lfa" | "tacq",
  python: string,
  limitSeconds: number,
): Peer | undefined {
  const run = (...args: string[]) =>
    spawnSync(python, ["-B", join(root, "tests/bench/peers.py"), method, ...args], {
      encoding: "utf8",
      maxBuffer: 2 ** 30,
      timeout: args.length > 0 ? limitSeconds * 1000 : undefined,
    });
  if (run().status !== 0) return undefined;
  return (file) => {
    const { status, stdout, stderr, error } = run(file);
    if (error && "code" in error && error.code === "ETIMEDOUT")
      return { ms: limitSeconds * 1000, stopped: true };
    if (status !== 0)
      throw new Error(`The authors' ${method} failed: ${stderr.trim().split("\n").at(-1)}`);
    return JSON.parse(stdout.trim().split("\n").at(-1) ?? "") as PeerTiming;
  };
}
