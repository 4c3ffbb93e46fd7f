import { Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import {
  parseCount,
  parseJsonObject,
  parseList,
  parseRanges,
  parseSeconds,
  parseSeed,
  parseShape,
  parseValue,
  parseValues,
} from "./arguments.js";
import { runCheck } from "./check.js";
import { runExport } from "./export.js";
import { runLearn } from "./learn.js";
import { runSolve } from "./solve.js";

const methods = [
  "auto",
  "lfa",
  "tacq",
  "conacq",
  "valiant",
  "bayesacq",
  "seqacq",
  "classacq",
  "weighted",
];

const epilogue = `
Examples:
  ruleseer learn rosters.xlsx -o roster.json
  ruleseer learn small-puzzles.txt large-puzzles.txt -o genre.json
  ruleseer learn train.csv --method lfa --first 200 --test test.csv
  ruleseer check roster.json next-month.xlsx
  ruleseer solve roster.json half-filled.xlsx -o filled.xlsx
  ruleseer export roster.json --to minizinc

A file named - is the standard input or output. The exit code is 0 on success,
1 when there is no solution or --strict finds a fault, and 2 on an error.`;

export function createProgram(): Command {
  const program = new Command("ruleseer")
    .description("Learn the rules of a puzzle, roster or timetable from labelled examples.")
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError("Add --help for the options.")
    .addHelpText("after", epilogue);
  for (const define of [defineLearn, defineCheck, defineSolve, defineExport]) define(program);
  return program;
}

function defineLearn(program: Command): void {
  const command = program
    .command("learn")
    .description("learn rules from labelled examples, and print them")
    .argument("<files...>", "examples in CSV, TSV, xlsx or JSON, as grids, or as solved puzzles")
    .addOption(new Option("-m, --method <method>", "the learner").choices(methods).default("auto"))
    .option(
      "--first <n>",
      "learn from the first n examples, with the whole file's values",
      parseCount,
    )
    .option("--axes <names>", "a name for each dimension, such as day,shift", parseList)
    .option("--test <file>", "report the accuracy on these examples")
    .option("-o, --output <model>", "save the model")
    .option("--options <json>", "the method's own options, as a JSON object", parseJsonObject)
    .option("--json", "print the result as JSON")
    .option("--strict", "exit with 1 unless the model fits every example");
  addShared(addSearch(addBoard(command)));
  addReading(command).option("--all-valid", "there are no labels, and every example is valid");
  command.action(runLearn);
}

function defineCheck(program: Command): void {
  const command = program
    .command("check")
    .description("say which rows are valid, and why the others are not")
    .argument("<model>", "a saved model")
    .argument("<file>", "rows or rosters, with or without labels, or puzzles with their solutions")
    .option("--explain", "give the reasons for every invalid row, not only the first 20")
    .option("--summary", "print only the totals")
    .option("--json", "print the result as JSON")
    .option(
      "--strict",
      "exit with 1 if a verdict differs from its label or, with no labels, is invalid",
    );
  addReading(addShared(addBoard(command))).action(runCheck);
}

function defineSolve(program: Command): void {
  const command = program
    .command("solve")
    .description("solve puzzles, complete partly filled rows, or make valid ones")
    .argument("<model>", "a saved model")
    .argument(
      "[file]",
      "puzzles, or rows or rosters with blanks; without it, a new valid row is made",
    )
    .option("-n, --samples <n>", "make up to n different valid rows", parseCount)
    .addOption(
      new Option("--count [limit]", "print the number of valid rows")
        .argParser(parseCount)
        .conflicts("samples"),
    )
    .addOption(
      new Option("--format <format>", "write bare rows, in place of the file's own layout").choices(
        ["csv", "grid", "json"],
      ),
    )
    .option(
      "-o, --output <file>",
      "write to a file, in the layout of the one read; .xlsx for a workbook",
    );
  addReading(addShared(addSearch(addBoard(command)))).action(runSolve);
}

function defineExport(program: Command): void {
  const format = new Option("--to <format>", "the language").choices([
    "minizinc",
    "xcsp3",
    "cpmpy",
  ]);
  const command = program
    .command("export")
    .description("write a model for another solver")
    .argument("<model>", "a saved model")
    .argument("[file]", "a puzzle to put the model on")
    .addOption(format.makeOptionMandatory())
    .option("-o, --output <file>", "write it to a file");
  addReading(addShared(addBoard(command))).action(runExport);
}

function addBoard(command: Command): Command {
  return command
    .option("--shape <shape>", "the board, such as 9x9", parseShape)
    .option(
      "--domain <values>",
      "the values of every cell, such as 1..9 or early,late",
      parseValues,
    );
}

function addSearch(command: Command): Command {
  return command
    .option("--seed <n>", "the same seed gives the same result", parseSeed)
    .option(
      "--time-limit <seconds>",
      "search for this long, in place of the default budget",
      parseSeconds,
    );
}

function addShared(command: Command): Command {
  return command
    .addOption(
      new Option("--locale <locale>", "the language of rules and of notes on files").choices([
        "en",
        "fr",
      ]),
    )
    .option("-q, --quiet", "print no notes and no progress");
}

function addReading(command: Command): Command {
  return command
    .optionsGroup("Reading the file:")
    .option("--label <column>", "the column of labels, by name or by index from 0")
    .option("--positive <value>", "the label that means valid")
    .option("--header", "the first row names the columns")
    .option("--no-header", "the first row is an example")
    .addOption(
      new Option("--layout <layout>", "what an example is").choices([
        "table",
        "grids",
        "assignments",
        "matches",
        "puzzles",
      ]),
    )
    .option("--body <ranges>", "the cells of each grid, such as B3:H8,B12:H17", parseRanges)
    .option("--pivot <columns>", "who, when and what in a list, or home, away and round", parseList)
    .option("--empty <value>", "what an empty cell means, such as off", parseValue)
    .option("--no-empty", "an empty cell is not known")
    .option("--parts <parts>", "what each puzzle has, such as top,left,cells,solution", parseList)
    .option(
      "--ignore <columns>",
      'the columns to leave out, such as id,notes; "" keeps all',
      parseList,
    )
    .option(
      "--blank <texts>",
      'what means a blank cell, such as 0,-; "" for empty cells only',
      parseList,
    )
    .option("--keep-spellings", 'keep names such as "Bob" and "bob" apart')
    .option("--merge-spellings", 'take even "N" and "n" for one value')
    .option("--separator <character>", "what separates cells")
    .option("--sheet <sheet>", "the sheet of a workbook, by name or by index from 0; * for all");
}
