// The words of Genres.

import type { genresWords as english } from "../en/genres.js";
import { quote } from "./format.js";

export const genresWords: typeof english = {
  genres: {
    label: "Genre",
    brief: "On ne me donne pas les règles. Je ne vois que des grilles résolues, comme celle-ci.",
    puzzle: (puzzle) => `Grille résolue ${puzzle}`,
    none: "Pas encore de grille",
    add: "Ajouter une grille résolue",
    addFive: "En ajouter cinq",
    draw: "Dessiner une grille résolue",
    load: "Charger un fichier",
    remove: "Retirer cette grille",
    startOver:
      "Les grilles résolues seront retirées. Annuler les rétablit, même après un rechargement.",
    tooMany: (most) =>
      `Un genre garde ses ${most} premières grilles. Données en accepte davantage.`,
    noRules: "Les règles s’écrivent ici à mesure que les grilles s’ajoutent.",
    realRules: "Les règles, telles qu’un livre les donne",
    trials: {
      solves:
        "Ces règles résolvent la grande grille ci-dessous, qui ne m’a pas servi à apprendre\u00a0: elles admettent sa solution et aucune autre.",
      loose:
        "Il manque une règle\u00a0: celles-ci laissent plusieurs solutions à la grande grille ci-dessous. Ajoutez des grilles.",
      wrong:
        "Une règle est fausse\u00a0: celles-ci interdisent la solution de la grande grille ci-dessous. Ajoutez des grilles.",
      unmoved: "Ces règles ne valent que pour un plateau de cette taille. Ajoutez des grilles.",
    },
    stillUnsure: "D’autres grilles les rendraient sûres.",
    play: (round) => `Jouez la grille ${round} selon mes règles`,
    setting: "Je prépare une grille…",
    aboutPlay:
      "Seules les règles que j’ai apprises vérifient vos coups, vous aident et résolvent la grille.",
    reused:
      "C’est une de vos grilles\u00a0: avec ces règles, je n’ai pas trouvé d’indices qui ne laissent qu’une solution à une nouvelle.",
    previous: "Grille précédente",
    next: "Grille suivante",
    embed: "L’intégrer",
  },
  game: {
    grid: "Grille à jouer",
    rules: "Les règles",
    cycleHint: "Choisissez une case plusieurs fois pour parcourir ses valeurs",
    hint: "Coup de pouce",
    solve: "Résoudre",
    forced: (cell, value) =>
      `${cell}\u00a0: la case est forcément ${value === undefined ? "vide" : quote(value)}.`,
    because: (places) =>
      `Cela découle ${places === 1 ? "d’une règle," : `de règles appliquées en ${places} endroits,`} sur les cases éclairées\u00a0:`,
    unforced: "Ces règles n’imposent aucune case vide\u00a0: elles laissent plusieurs solutions.",
    solved: "Résolue\u00a0: aucune règle n’est enfreinte.",
    solvedUnsure:
      "Aucune règle n’est enfreinte, mais ces règles n’étaient pas sûres quand je les ai apprises.",
    otherAnswer:
      "Mes règles l’acceptent, mais ce n’est pas la solution de la grille. Il leur faut d’autres grilles résolues.",
  },
  draft: {
    title: "Dessiner une grille résolue",
    answer: "La solution a des",
    answers: { shaded: "Cases coloriées", star: "Étoiles", numbers: "Nombres" },
    layer: "Ce que vous dessinez",
    layers: { solution: "Solution", clues: "Indices", regions: "Régions" },
    hints: {
      solution: "Remplissez la solution. Une case laissée en blanc est vide.",
      clues:
        "Placez des indices dans les cases, ou dans les marges hors du trait épais. # est un mur.",
      regions:
        "Donnez une même lettre aux cases de chaque région, ou laissez tout vide s’il n’y en a pas.",
    },
    add: "Ajouter cette grille",
  },
  genreList: {
    skyscrapers: {
      title: "Gratte-ciel",
      description:
        "Chaque ligne et chaque colonne a une tour de chaque hauteur. Un indice compte les tours visibles depuis sa place, les hautes cachant les basses.",
    },
    nonogram: {
      title: "Nonogramme",
      description:
        "Les indices d’une ligne ou d’une colonne sont les longueurs de ses suites de cases coloriées, dans l’ordre.",
    },
    akari: {
      title: "Akari",
      description:
        "Une lampe éclaire sa ligne et sa colonne jusqu’à un mur. Toute case libre est éclairée, et aucune lampe n’en éclaire une autre. Un indice compte les lampes voisines.",
    },
    kakuro: {
      title: "Kakuro",
      description:
        "Chaque suite de cases libres contient des chiffres différents, dont la somme est l’indice qui la précède.",
    },
    starBattle: {
      title: "Star Battle",
      description:
        "Chaque ligne, colonne et région a une étoile. Deux étoiles ne se touchent jamais, même par un coin.",
    },
    nurikabe: {
      title: "Nurikabe",
      description:
        "Chaque île non coloriée a un seul indice, qui est sa taille. Les cases coloriées sont d’un seul tenant, et ne remplissent aucun carré 2×2.",
    },
    minesweeper: {
      title: "Démineur",
      description:
        "Un indice compte les mines des huit cases qui l’entourent, et n’est pas une mine.",
    },
    cages: {
      title: "Cages à sommes",
      description:
        "Chaque ligne et chaque colonne a chaque nombre une fois. La somme des cases d’une cage est son total.",
    },
    creek: {
      title: "Creek",
      description:
        "Un cercle compte les cases coloriées qu’il touche. Les autres cases sont d’un seul tenant.",
    },
    binairo: {
      title: "Binairo",
      description:
        "Chaque ligne et chaque colonne a autant de 0 que de 1, et jamais trois identiques côte à côte.",
    },
    own: {
      title: "Votre propre genre",
      description:
        "Dessinez quelques grilles résolues, ou chargez un fichier. Cinq suffisent souvent.",
    },
  },
  genreNames: {
    clue: "indice",
    wall: "mur",
    region: "région",
    cage: "cage",
    total: "total",
    top: "haut",
    bottom: "bas",
    left: "gauche",
    right: "droite",
    across: "horizontal",
    down: "vertical",
    shaded: "■",
    empty: "vide",
    white: "□",
    lamp: "lampe",
    star: "étoile",
    mine: "mine",
  },
};
