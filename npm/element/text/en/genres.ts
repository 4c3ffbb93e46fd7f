// The words of Genres.

export const genresWords = {
  genres: {
    label: "Genre",
    brief: "I am not told the rules. I see only solved puzzles, like this one.",
    puzzle: (puzzle: number) => `Solved puzzle ${puzzle}`,
    none: "No puzzle yet",
    add: "Add a solved puzzle",
    addFive: "Add five",
    draw: "Draw a solved puzzle",
    load: "Load a file",
    remove: "Remove this puzzle",
    startOver: "The solved puzzles are put away. Undo brings them back, even after a reload.",
    tooMany: (most: number) => `A genre keeps its first ${most} puzzles. Your data takes more.`,
    noRules: "The rules appear here as puzzles are added.",
    realRules: "The rules, as a book gives them",
    trials: {
      solves:
        "These rules solve the larger puzzle below, which I did not learn from: they allow its answer and no other.",
      loose:
        "A rule is missing: these allow several answers to the larger puzzle below. Add more puzzles.",
      wrong:
        "A rule is wrong: these forbid the answer to the larger puzzle below. Add more puzzles.",
      unmoved: "These rules fit only a board of this size. Add more puzzles.",
    },
    stillUnsure: "More puzzles would make me sure of them.",
    play: (round: number) => `Play puzzle ${round} under my rules`,
    setting: "Setting a puzzle…",
    aboutPlay:
      "Only the rules that I have learned check your moves, give hints and solve the puzzle.",
    reused:
      "This is one of your own puzzles: with these rules I found no clues that leave a new one with a single answer.",
    previous: "Previous puzzle",
    next: "Next puzzle",
    embed: "Embed it",
  },
  game: {
    grid: "Puzzle to play",
    rules: "The rules",
    cycleHint: "Select a cell again and again to go through its values",
    hint: "Hint",
    solve: "Solve",
    forced: (cell: string, value: string | undefined) =>
      `${cell} must be ${value === undefined ? "empty" : `“${value}”`}.`,
    because: (places: number) =>
      `This follows from ${places === 1 ? "one rule," : `rules used in ${places} places,`} on the lit cells:`,
    unforced: "These rules force no blank cell: they allow several answers from here.",
    solved: "Solved: no rule is broken.",
    solvedUnsure: "No rule is broken, but I was not sure of these rules when I learned them.",
    otherAnswer:
      "My rules accept this, but it is not the puzzle’s answer. They need more solved puzzles.",
  },
  draft: {
    title: "Draw a solved puzzle",
    answer: "The answer has",
    answers: { shaded: "Shaded cells", star: "Stars", numbers: "Numbers" },
    layer: "What to draw",
    layers: { solution: "Answer", clues: "Clues", regions: "Regions" },
    hints: {
      solution: "Fill in the answer. A cell that you leave blank is empty.",
      clues: "Put clues in the cells, or in the margins outside the thick line. # is a wall.",
      regions: "Give one letter to the cells of each region, or leave all blank for none.",
    },
    add: "Add this puzzle",
  },
  genreList: {
    skyscrapers: {
      title: "Skyscrapers",
      description:
        "Each row and column has one tower of each height. A clue counts the towers seen from there, as the higher hide the lower.",
    },
    nonogram: {
      title: "Nonogram",
      description:
        "The clues of each row and column are the lengths of its runs of shaded cells, in order.",
    },
    akari: {
      title: "Akari",
      description:
        "A lamp lights its row and column as far as a wall. Every open cell is lit, and no lamp lights another. A clue counts the lamps beside it.",
    },
    kakuro: {
      title: "Kakuro",
      description:
        "Each run of open cells holds different digits, which add up to the clue before it.",
    },
    starBattle: {
      title: "Star Battle",
      description:
        "Each row, column and region has one star. No two stars touch, even at a corner.",
    },
    nurikabe: {
      title: "Nurikabe",
      description:
        "Each unshaded island has one clue, which is its size. The shaded cells are connected, and fill no 2×2 square.",
    },
    minesweeper: {
      title: "Minesweeper",
      description: "A clue counts the bombs in the eight cells around it, and is no bomb itself.",
    },
    cages: {
      title: "Sum cages",
      description:
        "Each row and column has each number once. The cells of a cage add up to its total.",
    },
    creek: {
      title: "Creek",
      description:
        "A circle counts the shaded cells that it touches. The unshaded cells are connected.",
    },
    binairo: {
      title: "Binairo",
      description: "Each row and column has as many 0s as 1s, and never three alike side by side.",
    },
    own: {
      title: "Your own genre",
      description: "Draw a few solved puzzles, or load a file of them. Five are often enough.",
    },
  },
  genreNames: {
    clue: "clue",
    wall: "wall",
    region: "region",
    cage: "cage",
    total: "total",
    top: "top",
    bottom: "bottom",
    left: "left",
    right: "right",
    across: "across",
    down: "down",
    shaded: "shaded",
    empty: "empty",
    white: "unshaded",
    lamp: "lamp",
    star: "star",
    mine: "bomb",
  },
};
