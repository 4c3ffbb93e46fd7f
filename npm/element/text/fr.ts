import type { Messages } from "./en.js";
import { dataWords } from "./fr/data.js";
import { count, duration, number, quote } from "./fr/format.js";
import { genresWords } from "./fr/genres.js";

export const fr: Messages = {
  ...dataWords,
  ...genresWords,
  percent: (share) => `${Math.floor(share * 100 + 1e-9)}\u00a0%`,
  common: {
    views: "Vues",
    method: "Méthode",
    learning: "Apprentissage",
    cancel: "Interrompre",
    close: "Fermer",
    undo: "Annuler",
    redo: "Rétablir",
    startOver: "Recommencer",
    startOverQuestion: "Recommencer\u00a0?",
    remove: "Retirer",
    deleteForGood: "Supprimer définitivement",
    decline: "Ne rien changer",
    copy: "Copier",
    copied: "Copié",
    selected:
      "Ce navigateur ne me laisse pas copier. Le texte est sélectionné, à vous de le copier.",
    download: "Télécharger",
    showMore: (hidden) => `Voir plus (${number(hidden)})`,
  },
  panels: {
    teach: "Enseigner",
    ask: "Questions",
    genres: "Genres",
    compare: "Comparer",
    data: "Données",
    puzzles: "Choix du jeu",
    guess: "Mon pronostic",
    helper: "Étiquetage automatique",
    method: "Choix de la méthode",
    history: "Liste des grilles",
    use: "Utiliser les règles",
    share: "Partager",
  },
  presets: {
    "sudoku-4": {
      title: "Sudoku 4×4",
      description: "Aucun chiffre ne se répète dans une ligne, une colonne ou un bloc 2×2.",
    },
    "sudoku-6": {
      title: "Sudoku 6×6",
      description: "Aucun chiffre ne se répète dans une ligne, une colonne ou un bloc 2×3.",
    },
    "sudoku-9": {
      title: "Sudoku 9×9",
      description: "Aucun chiffre ne se répète dans une ligne, une colonne ou un bloc 3×3.",
    },
    latin: {
      title: "Carré latin",
      description: "Aucun chiffre ne se répète dans une ligne ou une colonne.",
    },
    jigsaw: {
      title: "Sudoku irrégulier",
      description: "Aucun chiffre ne se répète dans une ligne, une colonne ou une zone.",
    },
    futoshiki: {
      title: "Futoshiki",
      description:
        "Aucun chiffre ne se répète dans une ligne ou une colonne, et chaque signe pointe vers le plus petit.",
    },
    takuzu: {
      title: "Takuzu",
      description:
        "Chaque ligne et chaque colonne a trois 0 et trois 1, jamais trois identiques à la suite.",
    },
    queens: {
      title: "Huit dames",
      description:
        "Une dame par ligne, numérotée par sa colonne. Jamais deux sur une même colonne ou diagonale.",
    },
    roster: {
      title: "Planning",
      description: "Personne ne travaille deux fois le même jour, ni le matin qui suit sa nuit.",
    },
  },
  roster: {
    axes: ["jour", "service"],
    days: ["Lun", "Mar", "Mer", "Jeu", "Ven"],
    shifts: ["Matin", "Soir", "Nuit"],
  },
  picker: {
    label: "Jeu",
    own: "Le vôtre",
    ownRule: "Pensez à une règle, et jugez chaque grille d’après elle.",
    untitled: "Plateau sans titre",
    remove: "Retirer ce plateau",
    removeQuestion: "Retirer ce plateau\u00a0?",
    aboutRemoving:
      "Il passe dans les Plateaux retirés avec tout son contenu, et vous pourrez l’y restaurer.",
  },
  removed: {
    title: "Plateaux retirés",
    restore: "Restaurer",
    deleteQuestion: (title) => `Supprimer définitivement ${quote(title)}\u00a0?`,
    aboutDeleting:
      "Ses étiquettes et ses réponses seront effacées de ce navigateur, sans retour possible.",
  },
  newBoard: {
    title: "Enseignez votre propre règle",
    about:
      "Choisissez un plateau. Gardez votre règle pour vous\u00a0: je la déduirai de vos réponses.",
    rows: "Lignes",
    columns: "Colonnes",
    values: "Valeurs",
    valuesHint: "Des nombres ou des noms séparés par des virgules, ou un intervalle comme 1-6.",
    valuesRead: (values) => `${count(values, "valeur")}\u00a0:`,
    valuesError: (most) => `Donnez de 2 à ${number(most)} valeurs différentes.`,
    name: "Nom (facultatif)",
    create: "Commencer",
    untitled: (rows, columns) => `Ma règle ${rows}×${columns}`,
  },
  grid: {
    row: (row) => `Ligne ${row}`,
    column: (column) => `colonne ${column}`,
    cell: (cell) => `Case ${cell}`,
    region: (region) => `zone ${region}`,
    lessThan: (cell) => `signe\u00a0: inférieure à ${cell}`,
    blank: "vide",
    changed: "modifiée",
    broken: "enfreint une règle",
    strained: "enfreint une règle souple",
    asked: "en question",
    noted: "sert au raisonnement",
    choose: "Choisissez une valeur",
    erase: "Effacer",
  },
  teach: {
    question: "Cette grille est-elle valide\u00a0?",
    grid: "Grille à juger",
    valid: "Valide",
    invalid: "Invalide",
    skip: "Passer",
    changed: "Diffère d’une grille que vous avez validée",
    editHint: "Choisissez une case pour la modifier",
    slip: "Valeur inconnue. Pour les raccourcis, appuyez d’abord sur Échap.",
    typeOwn: "Saisir une grille",
    labelTen: "En juger dix de plus",
    guess: { valid: "Mon pronostic\u00a0: valide", invalid: "Mon pronostic\u00a0: invalide" },
    breaks: (rule) => `Elle enfreint ${quote(rule)}.`,
    breaksNothing: "Elle n’enfreint aucune de mes règles.",
    noGuess: "On ne m’a pas donné les règles. Jugez cette grille et je commencerai à deviner.",
    found: "Les règles, d’après moi",
    effort: (examples, ms) => `${count(examples, "exemple")} · ${duration(ms)}`,
    learned: (examples, rules) => `${count(rules, "règle")} d’après ${count(examples, "exemple")}.`,
    steps: [
      "Vous connaissez les règles du jeu. Pas moi.",
      "Dites-moi si chaque grille est valide. Quelques-unes suffisent souvent.",
      "J’en déduis les règles, et je les écris ici.",
    ],
    ownSteps: [
      `Pensez à une règle, par exemple ${quote("chaque ligne est croissante")}.`,
      "Dites-moi si chaque grille la respecte, ou saisissez-en une qui le fait.",
      "J’en déduis votre règle, et je l’écris ici.",
    ],
    noRules: "Aucune règle ne se dégage encore.",
    needsValid:
      "J’apprends surtout des grilles valides. Modifiez quelques cases pour en obtenir une, ou saisissez la vôtre.",
    needsMore: "Il y a peut-être là des coïncidences. Jugez d’autres grilles pour le savoir.",
    score: (right, total) =>
      `Ces règles s’accordent avec le jeu sur ${right} grilles de test sur ${total}. Continuez.`,
    mastered: "J’ai compris\u00a0!",
    next: "Essayez votre propre règle",
    perfect: (total) => `Ces règles s’accordent avec le jeu sur les ${total} grilles de test.`,
  },
  rules: {
    strength: {
      strong: "Indices solides",
      moderate: "Quelques indices",
      weak: "Fragile\u00a0: peut-être une coïncidence",
    },
    standing: {
      inferred: "Déduite",
      confirmed: "Confirmée",
      certain: "Certaine",
      possible: "Possible",
    },
    soFar: (rules) => `J’ai trouvé ${count(rules, "règle")}`,
    rejects: (examples) => `explique ${count(examples, "exemple invalide")}`,
    maybe: "Peut-être",
    aboutMaybe: "Celles-ci conviennent aussi, mais j’ai trop peu d’indices pour les retenir.",
    details: {
      open: "En entier",
      title: "La règle en entier",
      cells: "Groupes de cases",
    },
  },
  rulings: {
    confirm: "Confirmer",
    reject: "Rejeter",
    title: "Ce que vous avez dit de mes règles",
    confirmed: "Juste\u00a0:",
    rejected: "Fausse\u00a0:",
    withdraw: (rule) => `Retirer ce que j’ai dit de ${quote(rule)}`,
    ignored: "Seule la méthode Auto en tient compte.",
  },
  confidence: {
    needsMoreExamples: "Ces règles ne sont pas sûres. D’autres exemples permettraient de trancher.",
    missingRule:
      "Je n’ai pas trouvé toute la règle\u00a0: quelque chose dans ces exemples reste inexpliqué. Il faut peut-être d’autres exemples, ou c’est une règle que je ne sais pas énoncer.",
  },
  status: {
    optimal:
      "Ces règles conviennent à tous les exemples, et il est prouvé que cette méthode n’en a pas de meilleures.",
    consistent: "Ces règles conviennent à tous les exemples.",
    noisy:
      "Ces règles conviennent à tous les exemples, sauf certains dont l’étiquette semble fausse.",
    contradictory: "Cette méthode ne trouve pas de règles qui conviennent à tous ces exemples.",
    unfinished:
      "La recherche s’est arrêtée avant de trouver des règles qui conviennent. Voici les plus proches.",
  },
  history: {
    title: "Grilles jugées",
    empty: "Rien pour l’instant. Chaque grille que vous jugez est gardée ici.",
    grid: (grid) => `Grille ${grid}`,
    relabelGrid: (grid) => `Inverser l’étiquette de la grille ${grid}`,
    deleteGrid: (grid) => `Supprimer la grille ${grid}`,
    startOver:
      "Vos étiquettes sur ce plateau seront effacées, avec ce que vous avez dit des règles. Annuler les rétablit, même après un rechargement.",
    doubted: "Douteuse",
    markedSure: "Certaine",
    doubt: (grid) => `L’étiquette de la grille ${grid} est-elle fausse\u00a0?`,
    doubtValid: (rule) => `Elle est dite valide, mais elle enfreint ${quote(rule)}.`,
    doubtInvalid: "Elle est dite invalide, mais n’enfreint aucune des règles tirées des autres.",
    conflict: "Elle contredit d’autres étiquettes\u00a0: aucune règle ne convient à toutes.",
    relabel: "Corriger",
    sure: "Je confirme",
  },
  use: {
    title: "Utiliser les règles",
    summary: "Compléter une grille, en créer, exporter",
    hint: "Remplissez les cases de votre choix, je ferai le reste.",
    grid: "Grille à compléter",
    complete: "Compléter",
    generate: "Générer",
    clear: "Vider",
    back: "Revenir à ma grille",
    completed: "Grille complétée. J’ai rempli les cases marquées d’un point.",
    generated: "Voici une nouvelle grille qui respecte les règles.",
    conflict: "Aucune grille valide ne réunit les cases marquées.",
    impossible: "Aucune grille ne respecte toutes ces règles.",
    inConflict: (rules) =>
      rules === 1 ? "Cette règle s’y oppose\u00a0:" : "Ces règles, ensemble, s’y opposent\u00a0:",
    export: "Exporter en",
  },
  ask: {
    question: "Ces cases sont-elles permises\u00a0?",
    hint: "Ne jugez que les cases remplies",
    grid: "Grille en question",
    yes: "Oui",
    no: "Non",
    unsure: "J’hésite",
    done: "Je n’ai plus de questions",
    position: (question, left) => `Question ${question} sur environ ${question + left - 1}`,
    asked: (questions) => `J’ai posé ${count(questions, "question")}.`,
    progress: "Avancement de l’entretien",
    steps: [
      "Pas besoin d’exemples\u00a0: je remplis quelques cases.",
      "Répondez non si elles enfreignent une règle, et oui sinon.",
      "Je m’arrête quand j’ai les règles, et je les écris ici.",
    ],
    doubted: (answers) =>
      `Je doute ${answers.length === 1 ? "de la réponse" : "des réponses"} ${answers.join(", ")}.`,
    answers: "Réponses",
    startOver:
      "Vos réponses sur ce plateau seront effacées. Annuler les rétablit, même après un rechargement.",
    player: "Joueur automatique",
    play: "Répondre à ma place",
    pause: "Pause",
    errorRate: "Réponses fausses",
  },
  compare: {
    title: "Combien d’exemples faut-il à chaque méthode\u00a0?",
    introduction:
      "Toutes apprennent des mêmes grilles et sont notées sur d’autres, dont certaines enfreignent de peu chaque règle. La moitié sont valides\u00a0: 50\u00a0% ne vaut donc pas mieux que le hasard.",
    noise: "Étiquettes fausses",
    methods: "Méthodes",
    chart: "Exactitude selon le nombre d’exemples",
    axis: "Exemples",
    asTable: "Les mêmes chiffres en tableau",
    resume: "Reprendre",
    tests: (grids) => `Exactitude sur ${count(grids, "grille")} qu’aucune méthode n’a vues.`,
  },
  methods: {
    auto: {
      name: "Auto",
      about:
        "Les règles les plus courtes qui expliquent les exemples, faites de briques prédéfinies.",
    },
    tacq: { name: "TAcq", about: "Trouve le motif derrière les contraintes de LFA." },
    lfa: { name: "LFA", about: "Invente ses relations, sans rien de prédéfini." },
    conacq: { name: "Conacq", about: "Garde toute candidate qu’aucune grille valide n’enfreint." },
    valiant: { name: "Valiant", about: "Interdit tout ce qu’aucune grille valide ne montre." },
    bayesacq: {
      name: "BayesAcq",
      about: "Garde ce que les grilles invalides enfreignent bien plus souvent.",
    },
    seqacq: { name: "SeqAcq", about: "Décide de chaque candidate par un test séquentiel." },
    classacq: { name: "ClassAcq", about: "Lit un arbre de décision comme des contraintes." },
    weighted: { name: "Pondéré", about: "Apprend ce qui est souvent choisi ensemble." },
  },
  inspector: {
    lfaTitle: "Dans les coulisses de LFA",
    bothTitle: "Dans les coulisses de LFA et TAcq",
    walk: "La recherche d’un langage",
    aboutWalk:
      "LFA ne reçoit aucun vocabulaire. Il essaie k relations de r cases chacune, des plus simples aux plus riches, et s’arrête à la première taille qui sépare les exemples valides des invalides.",
    outcomes: { refuted: "impossible", skipped: "passé, non réfuté", found: "convient" },
    relations: "Les relations",
    aboutRelations: `Une relation est une table de valeurs interdites. LFA choisit celle qui s’applique au plus d’endroits. Une diagonale barrée signifie ${quote("différent")}.`,
    tuples: {
      forbidden: (tuples) => count(tuples, "tuple interdit"),
      allowed: (tuples) => count(tuples, "tuple autorisé"),
    },
    relation: (index, tuples, scopes) =>
      `Relation ${index}\u00a0: ${tuples}, ${count(scopes, "portée")}`,
    forbidden: "interdit",
    allowed: "permis",
    network: "Les contraintes",
    aboutNetwork:
      "Chaque arc relie des cases auxquelles une relation s’applique. LFA garde tous ceux qu’aucun exemple valide n’enfreint\u00a0: avec peu d’exemples, beaucoup sont des coïncidences.",
    aboutResidual:
      "LFA garde toute contrainte qu’aucun exemple valide n’enfreint, coïncidences comprises. TAcq garde celles qui suivent un motif. Le résidu, en pointillé, s’efface quand les exemples s’ajoutent.",
    links: (links) => count(links, "groupe") + " de cases",
    noLinks: "Aucune contrainte ne relie deux cases\u00a0: il n’y a pas d’arc à dessiner.",
    split: (kept, residual) => `${number(kept)} dans le motif, ${count(residual, "résiduelle")}`,
    tooLarge: ({ relations, arity, scopes }) =>
      `LFA a trouvé ${count(relations, "relation")} sur ${count(arity, "case")}, avec ${count(scopes, "portée")}. Ce réseau est trop grand pour être dessiné.`,
    fade: "Effacer les contraintes résiduelles",
    attributes: "Les attributs",
    aboutAttributes: `TAcq donne un nombre à chaque case, pour qu’une règle puisse dire ${quote("les cases de même nombre")}. Personne ne lui a parlé de lignes, de colonnes ni de blocs.`,
    attribute: (index) => `Attribut ${index}`,
    noAttributes: "TAcq n’a trouvé aucun attribut utile.",
  },
  share: {
    open: "Partager",
    title: "Garder et partager",
    subject: (title, examples) => `${title}, avec ${count(examples, "grille jugée")}`,
    tooLarge: (title) => `${title} se partage en fichier, qui s’ouvre dans Données.`,
    link: "Lien",
    aboutLink:
      "Le lien contient lui-même ce plateau et vos étiquettes. Aucun serveur ne les conserve.",
    changed: "Vous avez modifié ce plateau depuis la première ouverture de son lien.",
    asSent: "L’ouvrir tel qu’envoyé",
    file: "Fichier",
    aboutFile: "Rendez votre travail, ou emportez-le sur un autre appareil.",
    download: "Télécharger mon travail",
    load: "Charger un travail",
    embed: "Intégrer",
    aboutEmbed: "Placez ce plateau sur votre propre page.",
    aboutEmbedPlay: "Placez la grille à jouer, avec ces règles, sur votre propre page.",
    form: "Type de code",
    element: "Un élément personnalisé",
    frame: "Une iframe",
    include: "Inclure",
    withExamples: "Mes grilles jugées",
    snippet: "HTML à coller",
  },
  errors: {
    link: "Ce lien est abîmé, peut-être tronqué lors de la copie. Votre propre travail est intact.",
    "invalid-input": (place) =>
      `Impossible d’ouvrir ce plateau\u00a0: ${quote(place)} manque ou n’est pas valide.`,
    "newer-version": (place) =>
      `Ce ${place === "link" ? "lien" : "travail"} vient d’un Ruleseer plus récent. Votre propre travail est intact.`,
    "limit-exceeded": (place) =>
      `${quote(place)} est trop grand\u00a0: un plateau contient au plus 2\u00a0500 cases, 1\u00a0000 valeurs et 10\u00a0000 grilles.`,
    "no-sheet": (name) =>
      `${name} n’a pas de feuille, et ne peut donc pas être joint à d’autres fichiers.`,
    unsaved:
      "Ce navigateur n’enregistre pas votre travail. Il durera jusqu’à la fermeture de la page.",
    unreadable: "Un travail enregistré est illisible, et a été mis de côté.",
  },
};
