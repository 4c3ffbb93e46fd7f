// The words of Your data.

import type { dataWords as english } from "../en/data.js";
import { count, number, quote } from "./format.js";

export const dataWords: typeof english = {
  data: {
    title: "Apprendre de vos propres exemples",
    introduction:
      "Vos anciens plannings tels quels, des grilles résolues, ou un tableau avec un exemple par ligne. Les fichiers sont gardés dans ce navigateur, et rien ne quitte cet appareil.",
    drop: "Déposez ici des fichiers CSV, TSV, Excel ou JSON, ou un modèle enregistré",
    choose: "Choisir un fichier",
    sampleWard: "Essayer l’année d’un service",
    sample: "Essayer un tableau",
    several: (first, more) => `${first} et ${count(more, "autre")}`,
    checkWith: (title) => `Le vérifier avec les règles de ${title}`,
    sampleName: "plannings.csv",
    paste: "Ou collez un tableau, ou des grilles",
    placeholder: "a;b;c;valide\n1;2;3;oui\n1;1;3;non",
    readText: "Lire ce texte",
    files: "Vos fichiers",
    delete: "Supprimer ce fichier",
    aboutDeleting:
      "La copie gardée par ce navigateur sera effacée, avec vos corrections, les règles et les fichiers vérifiés avec elles, sans retour possible.",
    savedModel: "Un modèle enregistré",
    savedRules: "Les règles du modèle",
    emptyGrid: "Le plateau du modèle",
    onOneBoard:
      "Ces règles valent pour tout plateau. Elles sont ici dessinées et utilisées sur celui de l’exemple affiché.",
    onNoBoard:
      "Ces règles valent pour tout plateau. Le modèle n’en a aucun sur lequel les dessiner.",
    pasted: "Texte collé",
    reading: "Lecture",
    counts: (valid, invalid) => `${count(valid, "valide")}, ${count(invalid, "invalide")}`,
    preview: "Les premiers exemples",
    label: "Étiquette",
    labelColumn: "Colonne des étiquettes",
    allValid: "Aucune\u00a0: tout est valide",
    positive: "Valide s’écrit",
    shape: "Forme",
    shapeHint: "par exemple 9 × 9",
    learn: "Apprendre",
    grid: "Un de vos exemples",
    suspects: (rows, more) =>
      `Vérifiez ${rows.length === 1 ? "la ligne" : "les lignes"} ${rows.join(", ")}${more > 0 ? ` et ${count(more, "autre")}` : ""}.`,
    example: "Exemple",
    softBroken: (rules) => `Cet exemple enfreint ${count(rules, "règle souple")}`,
    excepted: "Ces règles conviennent à vos exemples, sauf pour les exceptions ci-dessous.",
    exceptions: "Exceptions dans vos exemples",
    moreExceptions: (examples) => `Il y en a aussi dans ${count(examples, "autre exemple")}.`,
    teach: "Garder, et continuer à enseigner",
  },
  sheet: {
    title: "La feuille, telle que je l’ai lue",
    roles: {
      body: "Corps",
      heading: "En-tête",
      caption: "Titre",
      label: "Étiquette",
      ignored: "Ignoré",
    },
    hint: "Si une partie est mal lue, choisissez une de ses cases et dites ce qu’elle est.",
    row: (row) => `Ligne ${row}`,
    column: (column) => `Colonne ${column}`,
    layout: "Un exemple est",
    layouts: {
      grids: "Un bloc de lignes",
      table: "Une ligne",
      strings: "Une seule case",
      assignments: "Une liste d’affectations",
      matches: "Une liste de matchs",
    },
    shown: { sheet: "Feuille affichée", row: "Lignes affichées", column: "Colonnes affichées" },
    mark: (corner) => `Tracer un corps depuis ${corner}`,
    otherCorner: (corner) => `Le corps commence en ${corner}. Choisissez le coin opposé.`,
    ignoreBlock: "Ignorer ce bloc",
    undo: "Annuler la correction",
  },
  editing: {
    force: "La règle est",
    forces: { hard: "Stricte", soft: "Souple", off: "Inactive" },
    number: "Son nombre",
    restore: "Annuler mes changements à cette règle",
    adopt: "La retenir",
    edited:
      "Vous avez modifié ces règles. C’est votre version qui vérifie, complète et s’enregistre.",
    save: "Enregistrer les règles",
  },
  check: {
    title: "Vérifier et compléter",
    introduction:
      "Déposez ici le planning du mois prochain, ou des grilles disposées comme vos exemples. Laissez vides les cases à remplir. Les règles restent les mêmes.",
    choose: "Choisir un fichier à vérifier",
    paste: "Collez des cases à vérifier",
    sample: "Essayer les deux mois suivants",
    files: "Fichiers vérifiés",
    delete: "Supprimer le fichier vérifié",
    aboutDeleting:
      "La copie gardée par ce navigateur sera effacée, avec vos changements, sans retour possible.",
    unsure:
      "Ces règles n’étaient pas sûres quand je les ai apprises\u00a0: leurs verdicts peuvent être faux.",
    grid: "Grille affichée",
    standings: { valid: "valide", invalid: "invalide", unfinished: "à compléter" },
    counts: (valid, invalid, unfinished) =>
      `${count(valid, "valide")}, ${count(invalid, "invalide")}, ${number(unfinished)} à compléter`,
    valid: (title, soft) =>
      `${title}\u00a0: la grille est valide.${soft > 0 ? ` Elle enfreint ${count(soft, "règle souple")}.` : ""}`,
    invalid: (title, rules) =>
      `${title}\u00a0: la grille est invalide, elle enfreint ${count(rules, "règle")}.`,
    unfinished: (title, blanks) =>
      `${title}\u00a0: aucune règle enfreinte pour l’instant, et ${count(blanks, "case vide")}.`,
    unknown: (values) => `Les règles ne savent rien de ${values.map(quote).join(", ")}.`,
    unproved:
      "La recherche s’est arrêtée sans savoir si l’on peut enfreindre moins de règles souples.",
    changed: "Diffère de votre fichier",
    fault: "Faute",
    habit: "Souple",
    places: (places, more) =>
      `${places.join(" · ")}${more > 0 ? ` · ${count(more, "autre")}, voir la grille` : ""}`,
    download: (format) => `Télécharger en ${format}`,
    filled: (name) => `${name} (Ruleseer)`,
  },
  ward: {
    early: "M",
    late: "S",
    night: "N",
    off: "repos",
    name: "Nom",
    weekdays: "dim lun mar mer jeu ven sam".split(" "),
    months:
      "janvier février mars avril mai juin juillet août septembre octobre novembre décembre".split(
        " ",
      ),
    yearFile: "service-exemple-2025.csv",
    sequelFile: "service-exemple-2026.csv",
  },
};
