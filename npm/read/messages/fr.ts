import { cellCount } from "../../shape.js";
import type { Place } from "../error.js";
import type { PuzzlePart } from "../types.js";
import type { Messages, Quantity } from "./en.js";
import { list, quote, quoteAll, times } from "./format.js";

const at = ({ sheet, row = 0, column }: Place) =>
  `${sheet ? `Feuille ${quote(sheet)}, ligne` : "Ligne"} ${row}${column ? `, colonne ${column}` : ""}`;
const rows = (numbers: number[]) => `${numbers.length > 1 ? "lignes" : "ligne"} ${list(numbers)}`;
const quantities: Record<Quantity, string> = {
  bytes: "octets",
  lines: "lignes",
  puzzleBytes: "octets de problèmes",
  examples: "exemples",
  variables: "variables",
  values: "valeurs distinctes",
  cells: "cases",
  depth: "niveaux d’imbrication",
};

const partNames: Record<PuzzlePart, string> = {
  top: "des indices en haut",
  bottom: "des indices en bas",
  left: "des indices à gauche",
  right: "des indices à droite",
  cells: "un bloc de cases",
  regions: "un bloc de régions",
  corners: "un bloc de coins",
  solution: "une solution",
};
const parts = (names: PuzzlePart[]) => list(names.map((name) => partNames[name]));

const givenNames = new Map([
  ["name", "les noms"],
  ["weekday", "les jours de la semaine"],
]);

export const french: Messages = {
  column: (number, name) =>
    name ? `la colonne ${number} (${quote(name)})` : `la colonne ${number}`,

  encoding: (name) => `Le texte est encodé en ${name}.`,
  sheets: (names) =>
    names.length > 1
      ? `Les feuilles ${quoteAll(names)} ont été lues.`
      : `La feuille ${quoteAll(names)} a été lue.`,
  otherSheets: (names) => `Feuilles laissées de côté : ${quoteAll(names)}.`,
  otherRows: (starts) => `Laissées de côté : les lignes qui commencent par ${quoteAll(starts)}.`,
  totals: (numbers) => `Totaux ou notes ignorés : ${rows(numbers)}.`,
  comments: (numbers) => `Commentaires ignorés : ${rows(numbers)}.`,
  titles: (numbers) => `Titres ignorés : ${rows(numbers)}.`,
  header: (row) =>
    row === undefined
      ? "Il n’y a pas d’en-tête."
      : row > 0
        ? `La ligne ${row} nomme les colonnes.`
        : "Les clés nomment les colonnes.",
  ignored: (columns) => `La lecture laisse de côté ${list(columns)}.`,
  labels: (column, positive) =>
    `Les étiquettes sont ${column ? `dans ${column}` : "à côté des grilles"}, et ${positive === undefined ? "aucune ne" : quote(positive)} signifie valide.`,
  unusedLabels: (column) =>
    `Les étiquettes de ${column} ne servent pas : il en manque, ou on ignore laquelle signifie valide.`,
  allValid: "Tous les exemples sont tenus pour valides.",
  blanks: (marks) => `Lu comme une case vide : ${quoteAll(marks)}.`,
  spelling: (name, kept) => `${quote(name)} est lu comme ${quote(kept)}.`,
  nameAmongNumbers: (place, name) =>
    `${at(place)} : ${quote(name)} est la seule valeur qui ne soit pas un nombre.`,
  unknownValues: (values) => `Hors des valeurs du modèle : ${quoteAll(values)}.`,
  shapeFromNames: (shape) => `Les noms des colonnes donnent la forme ${times(shape)}.`,
  strings: (shape) => `Chaque chaîne est un plateau de ${times(shape)} cases.`,
  grids: (shapes) => `Chaque bloc est une grille de ${list(shapes)} cases.`,
  assignments: (shapes) =>
    `Chaque ligne est une affectation. Elles forment des plannings de ${list(shapes)}, personnes par jours.`,
  matches: (shapes) =>
    `Chaque ligne est un match. Ils forment des tableaux de journées de ${list(shapes)}, domicile par extérieur.`,
  clash: ([first, second], row, column) =>
    `Les lignes ${first} et ${second} portent toutes deux sur ${quote(row)} et ${quote(column)}.`,
  clashes: (texts) =>
    `${texts.slice(0, 3).join(" ")} Ces cases sont lues comme vides (${texts.length} en tout).`,
  noWeekdays:
    "Les jours de la semaine sont inconnus. Écrivez-les dans les en-têtes, ou le mois et l’année dans un titre.",
  partialGiven: (name) =>
    `${quote(name)} n’est pas connu pour tous les exemples : aucune règle ne peut en parler.`,
  empty: (value) =>
    `Une case vide est lue comme ${value === null ? "inconnue" : quote(String(value))}.`,
  wideParts: (names) => `Laissé de côté, car il peut prendre trop de valeurs : ${quoteAll(names)}.`,
  puzzles: (count, shapes, each) =>
    `Il y a ${count > 1 ? `${count} problèmes` : "un problème"} de ${list(shapes)} cases, avec ${parts(each)}.`,
  givens: (names) =>
    `Connu d’avance : ${list(names.map((name) => givenNames.get(name) ?? quote(name)))}.`,
  emptyValue: (value) =>
    `Dans une solution, une case qui est vide ou ne fait que recopier un indice vaut ${quote(value)}.`,
  dataset: "Le fichier est un jeu de données Ruleseer.",
  pthg: (tests) =>
    `Le fichier est une instance PTHG-21.${tests > 0 ? ` Ses ${tests} tests, sans étiquette, sont laissés de côté.` : ""}`,
  unreadInput: (names) => `Laissé de côté dans inputData : ${quoteAll(names)}.`,

  whichSheet: "Plusieurs feuilles contiennent des données. Laquelle contient les exemples ?",
  chooseSheet: (name) => `Lire la feuille ${quote(name)}`,
  chooseAllSheets: "Les lire toutes",
  whetherRoster: "Le fichier peut contenir des plannings, ou un tableau avec un exemple par ligne.",
  whichPivot:
    "Chaque ligne peut être une affectation. Quelles colonnes disent qui, quand et quoi ?",
  choosePivot: ([who, when, what]) =>
    `Qui est dans ${who}, quand dans ${when}, et quoi dans ${what}`,
  whatEmpty: "Beaucoup de cases sont vides. Que signifie une case vide ?",
  off: "repos",
  chooseEmpty: (value) =>
    value === null ? "Elle est inconnue" : `Elle signifie ${quote(String(value))}`,
  whetherSame: (name, kept) =>
    `${quote(name)} et ${quote(kept)} sont tous deux fréquents. Est-ce la même valeur ?`,
  chooseSame: (isSame) => (isSame ? "C’est la même valeur" : "Ce sont deux valeurs"),
  whichLabel: (count) =>
    `La colonne des étiquettes est ambiguë : ${count} colonnes pourraient convenir.`,
  noLabelColumn:
    "Aucune colonne ne contient d’étiquettes comme 1/0, oui/non, vrai/faux ou valide/invalide.",
  noGridLabels:
    "Les grilles n’ont pas d’étiquette. Écrivez « valide » ou « invalide » au-dessus de chacune, ou indiquez qu’elles sont toutes valides.",
  chooseLabel: (column) => `Les étiquettes sont dans ${column}`,
  chooseAllValid: "Il n’y a pas d’étiquette, et tous les exemples sont valides",
  whichPositive: (labels) => `Les étiquettes sont ${quoteAll(labels)}. Laquelle signifie valide ?`,
  choosePositive: (label) => `${quote(label)} signifie valide`,
  whetherHeader: (row) => `La ligne ${row} peut être un en-tête ou un exemple.`,
  chooseHeader: (header) => (header ? "Elle nomme les colonnes" : "C’est un exemple"),
  whetherIndex: (column) =>
    `Dans ${column}, les valeurs se suivent : ce peut être un index ou une variable.`,
  chooseIndex: (isIndex) => (isIndex ? "La laisser de côté" : "La garder comme variable"),
  whichLayout: (side) => `Le fichier peut être une grille ${side}×${side} ou ${side} exemples.`,
  chooseLayout: (layout, side) =>
    layout === "grids" ? "C’est une grille" : `Ce sont ${side} exemples`,
  whetherPuzzles:
    "Le fichier peut contenir des problèmes avec leurs solutions, ou des exemples sans indices.",
  chooseContent: {
    puzzles: "Ce sont des problèmes et leurs solutions",
    grids: "Chaque bloc est un exemple",
    table: "Chaque ligne est un exemple",
  },
  chooseSizes: "Les grilles sont des solutions de plusieurs tailles, sans indices",
  whichParts: "Les problèmes peuvent se lire de plusieurs façons.",
  unlikelyPuzzle: (row) =>
    `Ligne ${row} : ces blocs ne ressemblent pas à un problème et à sa solution. Il en manque peut-être un.`,
  chooseParts: (each) => `Chaque problème a ${parts(each)}`,

  tooMany: (quantity, limit) =>
    `Le fichier dépasse la limite (${quantities[quantity]} : ${limit.toLocaleString("fr")}).`,
  cannotOpen: "Le fichier n’a pas pu être ouvert. Il a peut-être été déplacé ou modifié.",
  notText:
    "Le fichier n’est ni du texte ni un classeur xlsx : c’est peut-être un ancien xls. Enregistrez-le en xlsx, sans mot de passe, ou en CSV UTF-8.",
  notWorkbook:
    "Le fichier est un classeur endommagé ou un autre type d’archive. Enregistrez-le en xlsx ou en CSV.",
  isOds:
    "Le fichier est un classeur OpenDocument (ODS), qui n’est pas lu. Enregistrez-le en xlsx ou en CSV.",
  noList:
    "Aucune colonne ne dit qui, quand et quoi, ni domicile, extérieur et journée. Nommez-les avec `pivot`.",
  noKey: (place) =>
    `${at(place)} : cette ligne de la liste ne dit pas de qui ou de quel jour il s’agit.`,
  noDay: (place) =>
    `${at(place)} : ce poste n’est sous aucun jour. Un en-tête est peut-être faux, ou la ligne trop longue.`,
  badBlock: (index) =>
    `blocks[${index}] sort de sa feuille, contient deux fois une ligne, ou n’a pas les clés d’une liste.`,
  otherColumns: (sheet) => `La feuille ${quote(sheet)} n’a pas les colonnes de la première.`,
  otherNames: (file, name, first, wanted) =>
    `${file} a ${quote(name)} là où ${first} a ${quote(wanted)}. Donnez-leur les mêmes colonnes, dans le même ordre.`,
  unsavedFormula: (place) =>
    `${at(place)} : la formule n’a pas de résultat enregistré. Ouvrez le classeur dans un tableur et enregistrez-le.`,
  noExamples: "Le fichier ne contient aucun exemple.",
  badQuotes: (place) => `${at(place)} : une case entre guillemets est mal refermée.`,
  ragged: (place, count, width) =>
    `${at(place)} : cette ligne a ${count} cases et les autres ${width}.`,
  raggedString: (place, count, length) =>
    `${at(place)} : cette chaîne a ${count} caractères et les autres ${length}.`,
  raggedGrid: (row, count, height) =>
    `Ligne ${row} : cette grille a ${count} lignes et les autres ${height}.`,
  raggedJson: (path, count, width) => `${path} a ${count} valeurs et le premier exemple ${width}.`,
  wrongLength: (path, count, shape) =>
    `${path} a ${count} valeurs, mais sa forme est ${times(shape)}.`,
  missingBlock: (row) => `Ligne ${row} : il manque à ce problème sa solution ou un autre bloc.`,
  wrongBlock: (row, found, shape) =>
    `Ligne ${row} : ce bloc correspond à un plateau ${times(found)} au lieu de ${times(shape)}. Une case sans indice doit porter une marque comme ".".`,
  wrongMargins: (row) =>
    `Ligne ${row} : les marges de ce problème doivent avoir un nombre ou un "." pour chaque ligne et chaque colonne.`,
  unclearEdges: (row) =>
    `Ligne ${row} : on ne voit pas où finit ce problème. Écrivez "." dans chaque case sans indice.`,
  invalidPuzzle: (row) =>
    `Ligne ${row} : les problèmes doivent tous être valides. Les exemples invalides qui ont leur propre plateau s’écrivent en JSON.`,
  wrongWidth: (width, shape) =>
    `Chaque exemple a ${width} cases, mais ${shape.length > 1 ? `un plateau ${times(shape)} en a ${cellCount(shape)}` : `il en faut ${times(shape)}`}.`,
  wrongGrid: (found, shape) =>
    `Les grilles font ${times(found)}, mais le plateau fait ${times(shape)}.`,
  formulaError: (place, text) =>
    `${at(place)} : ${text} est une erreur de tableur, pas une valeur.`,
  noLabel: (place) => `${at(place)} : l’étiquette manque.`,
  badLabel: (place, text) =>
    `${at(place)} : l’étiquette ${quote(text)} ne signifie ni valide ni invalide.`,
  noGridLabel: (row) =>
    `Ligne ${row} : cette grille n’a pas d’étiquette, alors que d’autres en ont.`,
  noSuchLabel: (positive, labels) =>
    `Aucune étiquette n’est ${quote(positive)}. Les étiquettes sont ${quoteAll(labels)}.`,
  noSuchColumn: (wanted, count, names) =>
    `Il n’y a pas de colonne ${quote(String(wanted))}. Donnez un indice de 0 à ${count - 1}${names.length > 0 ? ` ou un nom : ${quoteAll(names)}` : ""}.`,
  noSuchSheet: (wanted) => `Il n’y a pas de feuille ${quote(String(wanted))}.`,
  missingColumns: (names) =>
    `Il manque au fichier des colonnes dont le modèle a besoin : ${quoteAll(names)}.`,
  notJson: (detail) => `Le fichier n’est pas du JSON valide : ${detail}`,
  unknownJson:
    'Le JSON n’a pas de champ "examples", et n’est ni une instance PTHG-21 ni une liste de lignes.',
  isModel: "Le fichier est un modèle enregistré, pas des exemples.",
  malformed: (path, expected) => `Dans le JSON, ${path} doit avoir la forme ${expected}.`,
  newerVersion: (version, known) =>
    `Le fichier est au format ${version}, d’un Ruleseer plus récent. Celui-ci lit le format ${known}.`,
};
