import { dataWords } from "./en/data.js";
import { count, duration, number } from "./en/format.js";
import { genresWords } from "./en/genres.js";

export const en = {
  ...dataWords,
  ...genresWords,
  percent: (share: number) => `${Math.floor(share * 100 + 1e-9)}%`,
  common: {
    views: "Views",
    method: "Learner",
    learning: "Learning",
    cancel: "Cancel",
    close: "Close",
    undo: "Undo",
    redo: "Redo",
    startOver: "Start over",
    startOverQuestion: "Start over?",
    remove: "Remove",
    deleteForGood: "Delete for good",
    decline: "Cancel",
    copy: "Copy",
    copied: "Copied",
    selected: "This browser does not let me copy. The text is selected, for you to copy.",
    download: "Download",
    showMore: (hidden: number) => `Show more (${number(hidden)})`,
  },
  panels: {
    teach: "Teach",
    ask: "Ask me",
    genres: "Genres",
    compare: "Compare",
    data: "Your data",
    puzzles: "Choice of puzzle",
    guess: "My guess",
    helper: "Automatic labels",
    method: "Choice of learner",
    history: "List of grids",
    use: "Use the rules",
    share: "Share",
  },
  presets: {
    "sudoku-4": {
      title: "Sudoku 4×4",
      description: "No number appears twice in a row, a column or a 2×2 box.",
    },
    "sudoku-6": {
      title: "Sudoku 6×6",
      description: "No number appears twice in a row, a column or a 2×3 box.",
    },
    "sudoku-9": {
      title: "Sudoku 9×9",
      description: "No number appears twice in a row, a column or a 3×3 box.",
    },
    latin: { title: "Latin square", description: "No number appears twice in a row or a column." },
    jigsaw: {
      title: "Jigsaw",
      description: "No number appears twice in a row, a column or an outlined piece.",
    },
    futoshiki: {
      title: "Futoshiki",
      description:
        "No number appears twice in a row or a column, and each sign points at the smaller number.",
    },
    takuzu: {
      title: "Takuzu",
      description:
        "Each row and column has three 0s and three 1s, and never three alike side by side.",
    },
    queens: {
      title: "Eight queens",
      description:
        "Each row has a queen, numbered by its column. No two share a column or a diagonal.",
    },
    roster: {
      title: "Nurse roster",
      description: "Nobody works twice in a day, or in the morning after their night shift.",
    },
  },
  roster: {
    axes: ["day", "shift"],
    days: ["Mon", "Tue", "Wed", "Thu", "Fri"],
    shifts: ["Morning", "Evening", "Night"],
  },
  picker: {
    label: "Puzzle",
    own: "Your own",
    ownRule: "Think of a rule, and label each grid by it.",
    untitled: "Untitled board",
    remove: "Remove this board",
    removeQuestion: "Remove this board?",
    aboutRemoving:
      "It moves to Removed boards with all its work, and you can restore it from there.",
  },
  removed: {
    title: "Removed boards",
    restore: "Restore",
    deleteQuestion: (title: string) => `Delete “${title}” for good?`,
    aboutDeleting: "Its labels and answers are deleted from this browser. This cannot be undone.",
  },
  newBoard: {
    title: "Teach a rule of your own",
    about: "Choose a board. Keep your rule to yourself: I will work it out from your labels.",
    rows: "Rows",
    columns: "Columns",
    values: "Values",
    valuesHint: "Numbers or names between commas, or a range such as 1-6.",
    valuesRead: (values: number) => `${count(values, "value")}:`,
    valuesError: (most: number) => `Give from 2 to ${number(most)} different values.`,
    name: "Name (optional)",
    create: "Start teaching",
    untitled: (rows: number, columns: number) => `My rule ${rows}×${columns}`,
  },
  grid: {
    row: (row: number) => `Row ${row}`,
    column: (column: number) => `column ${column}`,
    cell: (cell: number) => `Cell ${cell}`,
    region: (region: number) => `region ${region}`,
    lessThan: (cell: string) => `sign: less than ${cell}`,
    blank: "blank",
    changed: "changed",
    broken: "breaks a rule",
    strained: "breaks a soft rule",
    asked: "in question",
    noted: "part of the reason",
    choose: "Choose a value",
    erase: "Erase",
  },
  teach: {
    question: "Is this grid valid?",
    grid: "Grid to judge",
    valid: "Valid",
    invalid: "Invalid",
    skip: "Skip",
    changed: "Changed from a grid that you called valid",
    editHint: "Select a cell to change it",
    slip: "No such value. For the shortcuts, press Escape first.",
    typeOwn: "Type a grid",
    labelTen: "Label ten more",
    guess: { valid: "My guess: valid", invalid: "My guess: invalid" },
    breaks: (rule: string) => `It breaks “${rule}”.`,
    breaksNothing: "It breaks none of my rules.",
    noGuess: "I have not been told the rules. Label this grid and I will start guessing.",
    found: "What I think the rules are",
    effort: (examples: number, ms: number) => `${count(examples, "example")} · ${duration(ms)}`,
    learned: (examples: number, rules: number) =>
      `${count(rules, "rule")} from ${count(examples, "example")}.`,
    steps: [
      "You know the puzzle’s rules. I do not.",
      "Tell me whether each grid is valid. A handful is often enough.",
      "I work out the rules, and write them here.",
    ],
    ownSteps: [
      "Think of a rule, such as “each row increases”.",
      "Tell me whether each grid obeys it, or type one that does.",
      "I work out your rule, and write it here.",
    ],
    noRules: "No rule stands out yet.",
    needsValid: "I learn most from valid grids. Change a few cells to make one, or type your own.",
    needsMore: "Some of this may be a coincidence. Label more grids to find out.",
    score: (right: number, total: number) =>
      `These rules agree with the puzzle on ${right} of ${total} test grids. Keep going.`,
    mastered: "You taught me!",
    next: "Now try a rule of your own",
    perfect: (total: number) => `These rules agree with the puzzle on all ${total} test grids.`,
  },
  rules: {
    strength: {
      strong: "Strong evidence",
      moderate: "Some evidence",
      weak: "Weak: may be a coincidence",
    },
    standing: {
      inferred: "Inferred",
      confirmed: "Confirmed",
      certain: "Certain",
      possible: "Possible",
    },
    soFar: (rules: number) => `I found ${count(rules, "rule")}`,
    rejects: (examples: number) => `explains ${count(examples, "invalid example")}`,
    maybe: "Maybe",
    aboutMaybe: "These fit too, but I have too little evidence to use them.",
    details: {
      open: "In full",
      title: "The rule in full",
      cells: "Groups of cells",
    },
  },
  rulings: {
    confirm: "Confirm",
    reject: "Reject",
    title: "What you said of my rules",
    confirmed: "Right:",
    rejected: "Wrong:",
    withdraw: (rule: string) => `Take back what I said of “${rule}”`,
    ignored: "Only the Auto learner takes this into account.",
  },
  confidence: {
    needsMoreExamples: "I am not sure of these rules. More examples would settle them.",
    missingRule:
      "I have not found the whole rule: something in these examples is still unexplained. It may take more examples, or be a rule that I cannot state.",
  },
  status: {
    optimal: "These rules fit every example, and are proved the best that this learner can give.",
    consistent: "These rules fit every example.",
    noisy: "These rules fit every example, except some whose labels look wrong.",
    contradictory: "This learner finds no rules that fit all these examples.",
    unfinished: "The search ended before any rules fitted. These came closest.",
  },
  history: {
    title: "Labelled grids",
    empty: "Nothing yet. Each grid that you judge is kept here.",
    grid: (grid: number) => `Grid ${grid}`,
    relabelGrid: (grid: number) => `Relabel grid ${grid}`,
    deleteGrid: (grid: number) => `Delete grid ${grid}`,
    startOver:
      "Your labels on this board are cleared, with what you said of rules. Undo brings them back, even after a reload.",
    doubted: "Doubted",
    markedSure: "Sure",
    doubt: (grid: number) => `Is the label of grid ${grid} wrong?`,
    doubtValid: (rule: string) => `It is labelled valid, but it breaks “${rule}”.`,
    doubtInvalid:
      "It is labelled invalid, but it breaks none of the rules that the others support.",
    conflict: "It conflicts with other labels: no rules fit them all.",
    relabel: "Relabel",
    sure: "I’m sure",
  },
  use: {
    title: "Use the rules",
    summary: "Complete a grid, generate new ones, export",
    hint: "Fill in any cells, and I will do the rest.",
    grid: "Grid to complete",
    complete: "Complete",
    generate: "Generate",
    clear: "Clear",
    back: "Back to my grid",
    completed: "Completed. The dotted cells are mine.",
    generated: "Here is a new grid that obeys the rules.",
    conflict: "No valid grid has all the marked cells.",
    impossible: "No grid obeys all these rules.",
    inConflict: (rules: number): string =>
      rules === 1 ? "This rule stands in the way:" : "These rules together stand in the way:",
    export: "Export as",
  },
  ask: {
    question: "Are the filled cells allowed?",
    hint: "Judge only what is filled in",
    grid: "Grid in question",
    yes: "Yes",
    no: "No",
    unsure: "Unsure",
    done: "No more questions",
    position: (question: number, left: number) =>
      `Question ${question} of about ${question + left - 1}`,
    asked: (questions: number) => `I asked ${count(questions, "question")}.`,
    progress: "Progress of the interview",
    steps: [
      "You need no examples: I fill in a few cells.",
      "Say no if they break a rule, and yes if they break none.",
      "I stop when I have the rules, and write them here.",
    ],
    doubted: (answers: number[]) =>
      `I doubt answer${answers.length === 1 ? "" : "s"} ${answers.join(", ")}.`,
    answers: "Answers",
    startOver:
      "Your answers on this board are cleared. Undo brings them back, even after a reload.",
    player: "Automatic player",
    play: "Answer for me",
    pause: "Pause",
    errorRate: "Wrong answers",
  },
  compare: {
    title: "How many examples does each learner need?",
    introduction:
      "All learn from the same grids and are scored on others, which include near misses of every rule. Half are valid, so 50% is no better than guessing.",
    noise: "Wrong labels",
    methods: "Learners",
    chart: "Accuracy against the number of examples",
    axis: "Examples",
    asTable: "The same figures as a table",
    resume: "Go on",
    tests: (grids: number) => `Accuracy on ${count(grids, "grid")} that no learner saw.`,
  },
  methods: {
    auto: {
      name: "Auto",
      about: "The shortest rules that explain the examples, from built-in parts.",
    },
    tacq: { name: "TAcq", about: "Finds the pattern behind LFA’s constraints." },
    lfa: { name: "LFA", about: "Invents its own relations, with nothing built in." },
    conacq: { name: "Conacq", about: "Keeps each candidate that no valid grid breaks." },
    valiant: { name: "Valiant", about: "Forbids whatever no valid grid shows." },
    bayesacq: { name: "BayesAcq", about: "Keeps what invalid grids break far more often." },
    seqacq: { name: "SeqAcq", about: "Decides each candidate by a sequential test." },
    classacq: { name: "ClassAcq", about: "Reads a decision tree as constraints." },
    weighted: { name: "Weighted", about: "Learns what is usually chosen together." },
  },
  inspector: {
    lfaTitle: "Inside LFA",
    bothTitle: "Inside LFA and TAcq",
    walk: "The search for a language",
    aboutWalk:
      "LFA is given no vocabulary. It tries k relations on r cells each, simplest first, and stops at the first size that can tell the valid examples from the invalid ones.",
    outcomes: { refuted: "cannot fit", skipped: "skipped, not refuted", found: "fits" },
    relations: "The relations",
    aboutRelations:
      "A relation is a table of forbidden values. LFA picks the one that applies in the most places. A crossed-out diagonal means “different”.",
    tuples: {
      forbidden: (tuples: number) => count(tuples, "forbidden tuple"),
      allowed: (tuples: number) => count(tuples, "allowed tuple"),
    },
    relation: (index: number, tuples: string, scopes: number) =>
      `Relation ${index}: ${tuples}, ${count(scopes, "scope")}`,
    forbidden: "forbidden",
    allowed: "allowed",
    network: "The constraints",
    aboutNetwork:
      "Each arc joins cells that a relation applies to. LFA keeps every one that no valid example breaks, so with few examples many are coincidences.",
    aboutResidual:
      "LFA keeps every constraint that no valid example breaks, coincidences included. TAcq keeps those that follow a pattern. The residue, dashed, fades as examples are added.",
    links: (links: number) => count(links, "group") + " of cells",
    noLinks: "No constraint joins two cells, so there is no arc to draw.",
    split: (kept: number, residual: number) =>
      `${number(kept)} in the pattern, ${number(residual)} residual`,
    tooLarge: ({
      relations,
      arity,
      scopes,
    }: {
      relations: number;
      arity: number;
      scopes: number;
    }) =>
      `LFA found ${count(relations, "relation")} on ${count(arity, "cell")}, with ${count(scopes, "scope")}. That network is too large to draw.`,
    fade: "Fade the residual constraints",
    attributes: "The attributes",
    aboutAttributes:
      "TAcq gives each cell a number, so that a rule can say “cells with the same number”. Nobody told it about rows, columns or boxes.",
    attribute: (index: number) => `Attribute ${index}`,
    noAttributes: "TAcq found no attribute worth keeping.",
  },
  share: {
    open: "Share",
    title: "Keep and share",
    subject: (title: string, examples: number) =>
      `${title}, with ${count(examples, "labelled grid")}`,
    tooLarge: (title: string) => `${title} is shared as a file, which opens in Your data.`,
    link: "Link",
    aboutLink: "The link itself holds this board and your labels. No server stores them.",
    changed: "You have changed this board since you first opened its link.",
    asSent: "Open it as it was sent",
    file: "File",
    aboutFile: "Hand your work in, or take it to another device.",
    download: "Download my work",
    load: "Load work",
    embed: "Embed",
    aboutEmbed: "Put this board on your own page.",
    aboutEmbedPlay: "Put the puzzle to play, with these rules, on your own page.",
    form: "Kind of snippet",
    element: "A custom element",
    frame: "An iframe",
    include: "Include",
    withExamples: "My labelled grids",
    snippet: "HTML to paste",
  },
  errors: {
    link: "This link is damaged, perhaps cut short when it was copied. Your own work is untouched.",
    "invalid-input": (place: string) =>
      `This board cannot be opened: “${place}” is missing or not valid.`,
    "newer-version": (place: string) =>
      `This ${place === "link" ? "link" : "work"} comes from a newer Ruleseer. Your own work is untouched.`,
    "limit-exceeded": (place: string) =>
      `“${place}” is too large: a board holds 2,500 cells, 1,000 values and 10,000 grids.`,
    "no-sheet": (name: string) => `${name} has no sheet, so it cannot be joined to other files.`,
    unsaved: "This browser is not saving your work. It lasts until the page is closed.",
    unreadable: "Some saved work could not be read, and has been set aside.",
  },
};

/** Every word that the element shows, except the sentences of rules, which the core writes. */
export type Messages = typeof en;
