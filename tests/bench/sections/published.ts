// LFA and TAcq, beside their authors' programs.
import type { LfaStats } from "ruleseer";
import { toCsv } from "../../support/examples.js";
import { timeHeadings, type Bench, type Case, type Source } from "../bench.js";
import type { Peer, PeerTiming } from "../peers.js";
import { rounded, share, table, type Cell, type Section } from "../section.js";

const peerHeadings = ["Authors, CPU s", "Authors, peak MB", "Ratio"];

function runPeer(peer: Peer, bench: Bench, { train }: Source): PeerTiming {
  return peer(bench.path(bench.write("peer.csv", toCsv(train.examples))));
}

function peerCells({ ms, peakMb, stopped }: PeerTiming, ourMs: number): Cell[] {
  const bound = stopped ? "> " : "";
  return [`${bound}${rounded(ms / 1000)}`, rounded(peakMb), `${bound}${rounded(ms / ourMs)}`];
}

function sizes({ relations, arity, scopes, forbiddenTuples }: LfaStats["language"]): Cell[] {
  return [`(${relations}, ${arity})`, scopes, forbiddenTuples];
}

async function runLfa(bench: Bench, cases: Case[], peer?: Peer): Promise<void> {
  const row = table([
    ...["Problem", "Examples", "Status", "(k, r)", "Scopes", "Tuples", "Accuracy", ...timeHeadings],
    ...(peer ? [...peerHeadings, "Same sizes"] : []),
  ]);
  const ratios: number[] = [];
  for (const each of bench.cases(cases)) {
    const source = await bench.source(each);
    const { status, stats, accuracy, cells, ms } = await bench.learn("lfa", source);
    const ours = sizes(stats.language);
    const theirs = peer && runPeer(peer, bench, source);
    const isSame = theirs?.language ? sizes(theirs.language).join() === ours.join() : undefined;
    const compared = theirs
      ? [...peerCells(theirs, ms), isSame === undefined ? undefined : isSame ? "yes" : "no"]
      : [];
    row(...each, status, ...ours, share(accuracy), ...cells, ...compared);
    if (theirs) ratios.push(theirs.ms / ms);
  }
  if (ratios.length === 0) return;
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  console.log(`\nRatio: geometric mean ${rounded(mean)}, least ${rounded(Math.min(...ratios))}.`);
}

const lfaCases: Case[] = [
  ["schur-9", 800],
  ["schur-9", 50],
  ["subgraph-5", 800],
  ["exams-3x2", 300],
  ["exams-4x3", 300],
  ["exams-5x4", 1000],
  ["queens-8", 184],
  ["nurses-4x2x4", 300],
  ["nurses-7x3x3", 300],
  ["sudoku-9", 200],
  ["jigsaw-1", 600],
];

/** The authors' program takes from minutes to hours on these, so it is not run. */
const hardCases: Case[] = [
  ["golomb-10", 3200],
  ["golomb-10", 800],
  ["sudoku-9", 20],
  ["sudoku-9", 50],
  ["sudoku-9", 80],
  ["nurses-5x3x5", 300],
];

const tacqCases: Case[] = [
  ["exams-3x2", 300],
  ["exams-4x3", 300],
  ["sudoku-9", 80],
  ["nurses-4x2x4", 200],
  ["jigsaw-1", 400],
];

export const lfa: Section = {
  name: "lfa",
  title: "LFA",
  run: (bench) => runLfa(bench, lfaCases, bench.peer("lfa")),
};

export const lfaHard: Section = {
  name: "lfa-hard",
  title: "LFA on hard cases",
  run: (bench) => runLfa(bench, hardCases),
};

export const tacq: Section = {
  name: "tacq",
  title: "TAcq, LFA included",
  async run(bench) {
    const peer = bench.peer("tacq");
    const row = table([
      "Problem",
      "Examples",
      "Attributes",
      "Rules",
      "Accuracy",
      ...timeHeadings,
      ...(peer ? peerHeadings : []),
    ]);
    for (const each of bench.cases(tacqCases)) {
      const source = await bench.source(each);
      const { stats, accuracy, cells, ms } = await bench.learn("tacq", source);
      const compared = peer ? peerCells(runPeer(peer, bench, source), ms) : [];
      row(
        ...each,
        stats.template.attributes,
        stats.template.rules,
        share(accuracy),
        ...cells,
        ...compared,
      );
    }
  },
};
