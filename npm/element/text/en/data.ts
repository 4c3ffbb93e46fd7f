// The words of Your data.

import { count, number } from "./format.js";

export const dataWords = {
  data: {
    title: "Learn from your own examples",
    introduction:
      "Past rosters as you keep them, solved puzzles, or a table with an example in each row. Files are kept in this browser, and nothing leaves this device.",
    drop: "Drop CSV, TSV, Excel or JSON files here, or a saved model",
    choose: "Choose a file",
    sampleWard: "Try a ward’s year",
    sample: "Try a table",
    several: (first: string, more: number) => `${first} and ${number(more)} more`,
    checkWith: (title: string) => `Check it against the rules of ${title}`,
    sampleName: "rosters.csv",
    paste: "Or paste a table, or grids",
    placeholder: "a,b,c,valid\n1,2,3,yes\n1,1,3,no",
    readText: "Read this text",
    files: "Your files",
    delete: "Delete this file",
    aboutDeleting:
      "This browser’s copy is deleted, with your corrections, the rules and the files checked against them. This cannot be undone.",
    savedModel: "A saved model",
    savedRules: "The model’s rules",
    emptyGrid: "The model’s board",
    onOneBoard:
      "These rules are for any board. Here they are drawn and used on that of the example shown.",
    onNoBoard: "These rules are for any board. The model has none of its own to draw them on.",
    pasted: "Pasted text",
    reading: "Reading",
    counts: (valid: number, invalid: number) =>
      `${number(valid)} valid, ${number(invalid)} invalid`,
    preview: "The first examples",
    label: "Label",
    labelColumn: "Label column",
    allValid: "None: all are valid",
    positive: "Valid means",
    shape: "Shape",
    shapeHint: "such as 9 × 9",
    learn: "Learn",
    grid: "One of your examples",
    suspects: (rows: number[], more: number) =>
      `Check row${rows.length === 1 ? "" : "s"} ${rows.join(", ")}${more > 0 ? ` and ${number(more)} more` : ""}.`,
    example: "Example",
    softBroken: (rules: number) => `This example breaks ${count(rules, "soft rule")}`,
    excepted: "These rules fit your examples, but for the exceptions listed below.",
    exceptions: "Exceptions in your examples",
    moreExceptions: (examples: number) => `There are some in ${count(examples, "more example")}.`,
    teach: "Keep, and go on teaching",
  },
  sheet: {
    title: "The sheet, as it was read",
    roles: {
      body: "Body",
      heading: "Heading",
      caption: "Caption",
      label: "Label",
      ignored: "Ignored",
    },
    hint: "If something is read wrongly, select one of its cells and say what it is.",
    row: (row: number) => `Row ${row} is`,
    column: (column: string) => `Column ${column} is`,
    layout: "An example is",
    layouts: {
      grids: "A block of rows",
      table: "A row",
      strings: "One cell",
      assignments: "A list of shifts",
      matches: "A list of matches",
    },
    shown: { sheet: "Sheet shown", row: "Rows shown", column: "Columns shown" },
    mark: (corner: string) => `Mark a body from ${corner}`,
    otherCorner: (corner: string) => `The body starts at ${corner}. Select its opposite corner.`,
    ignoreBlock: "Ignore this block",
    undo: "Undo the correction",
  },
  editing: {
    force: "The rule is",
    forces: { hard: "Hard", soft: "Soft", off: "Off" },
    number: "Its number",
    restore: "Take back my changes to this rule",
    adopt: "Use it",
    edited: "You have changed these rules. Checking, completing and saving use your version.",
    save: "Save the rules",
  },
  check: {
    title: "Check and complete",
    introduction:
      "Drop next month’s roster here, or any grids laid out like your examples. Leave empty the cells that I should fill. The rules stay as they are.",
    choose: "Choose a file to check",
    paste: "Paste cells to check",
    sample: "Try the next two months",
    files: "Checked files",
    delete: "Delete the checked file",
    aboutDeleting:
      "This browser’s copy is deleted, with your changes to it. This cannot be undone.",
    unsure: "I was not sure of these rules when I learned them, so their verdicts may be wrong.",
    grid: "Grid shown",
    standings: { valid: "valid", invalid: "invalid", unfinished: "not filled in" },
    counts: (valid: number, invalid: number, unfinished: number) =>
      `${number(valid)} valid, ${number(invalid)} invalid, ${number(unfinished)} not filled in`,
    valid: (title: string, soft: number) =>
      `${title} is valid.${soft > 0 ? ` It breaks ${count(soft, "soft rule")}.` : ""}`,
    invalid: (title: string, rules: number) =>
      `${title} is invalid: it breaks ${count(rules, "rule")}.`,
    unfinished: (title: string, blanks: number) =>
      `${title} breaks no rule so far, and has ${count(blanks, "blank cell")}.`,
    unknown: (values: string[]) =>
      `The rules know nothing of ${values.map((value) => `“${value}”`).join(", ")}.`,
    unproved: "The search ended before it could tell whether fewer soft rules could be broken.",
    changed: "Differs from your file",
    fault: "Fault",
    habit: "Soft",
    places: (places: string[], more: number) =>
      `${places.join(" · ")}${more > 0 ? ` · ${number(more)} more, marked in the grid` : ""}`,
    download: (format: string) => `Download as ${format}`,
    filled: (name: string) => `${name} (Ruleseer)`,
  },
  ward: {
    early: "E",
    late: "L",
    night: "N",
    off: "off",
    name: "Name",
    weekdays: "Sun Mon Tue Wed Thu Fri Sat".split(" "),
    months:
      "January February March April May June July August September October November December".split(
        " ",
      ),
    yearFile: "sample-ward-2025.csv",
    sequelFile: "sample-ward-2026.csv",
  },
};
