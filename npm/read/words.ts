/** The words by which planners head their columns and mark their notes, in English and French. */
const startingWith = (words: string) => new RegExp(`^(${words})(?!\\p{L})`, "iu");
const holding = (words: string) => new RegExp(`(?<!\\p{L})(${words})(?!\\p{L})`, "iu");

export const personHeading = holding(
  "names?|surname|staff|nurses?|employees?|persons?|people|who|workers?|doctors?|members?|colleagues?|drivers?|agents?|teachers?|volunteers?|nom|prénom|personnel|personne|salariée?|employée?|infirmi[eè]re?|mitarbeiter",
);
export const namePart = /^((first|last|given|family) ?name|(sur|fore)?name|(pré)?nom)$/i;
export const slotHeading = /^(period|période|slot|lesson|hour|heure|time)$/i;
export const shiftHeading = holding(
  "shifts?|duty|code|assignment|activity|task|poste|service|horaire|quart|vacation|schicht|dienst",
);
export const dayHeading = holding("day|date|weekday|jour|tag|datum");
export const periodHeading = startingWith(
  "week|wk|w/c|w/e|month|period|season|roster|rota|plan|example|semaine|mois|période|saison|exemple|woche|kw|monat",
);
export const roundHeading = holding(
  "round|rd|match ?day|match ?week|game ?week|week|wk|gw|slot|journée|tour|spieltag|runde|jornada|giornata",
);
export const homeHeading = /home|host|team ?[1a]\b|domicile|reçoit|heim|local/i;
export const awayHeading = /away|visit|guest|team ?[2b]\b|ext[ée]rieur|gast|auswärts/i;
export const leagueHeading = holding(
  "season|league|division|group|competition|saison|groupe|poule",
);
export const remarkHeading = /^(notes?|remarks?|remarques?|comments?|commentaires?)$/i;

/** What is true of a person before the roster is made. */
export const attributeHeading = holding(
  "grade|band|role|skills?|level|team|contract|contracted|fte|wte|max|min|target|contrat|quotité|etp|niveau|équipe",
);
/** What is worked out from the roster. */
export const totalHeading = holding(
  "(sub)?totals?|totaux|sum|count|hours|hrs|heures|shifts|nights|worked|balance|solde|summe|stunden",
);
export const totalRow = startingWith(
  "(sub|sous-|grand )?totals?|totaux|sum|somme|count|average|moyenne|summe",
);
/** The start of a line that is no person's. */
export const noteRow = startingWith(
  "key|legend|légende|notes?|nb|codes?|shift (codes?|key|times)|abbreviations|remarks?|remarques?|comments?|cover|coverage|on duty|required|needed|effectifs?|besoins?|printed|checked|updated|approved|signed|prepared",
);
/** A line that heads a group of people. */
export const sectionRow = holding(
  "team|staff|nurses|assistants|doctors|seniors|juniors|students|hcas|rns|registered|qualified|support|agency|(full|part).time|band|grade|ward|équipe|infirmi[eè]re?s|aides",
);

export const offValue = /^(off|o|-|–|x|rest|r|rd|do|free|repos|rh|frei|libre)$/i;
export const absence = holding(
  "leave|sick|holiday|vacation|study|maternity|congés?|maladie|formation",
);
export const shiftValue = holding(
  "early|late|nights?|days?|morning|afternoon|evening|am|pm|off|rest|leave|matin|soir|nuit|jour|repos|früh|spät|nacht|frei",
);

/** Whether the cells hold shifts and the headings name people, and not the other way round. */
export function areShiftsUnder(headings: string[], texts: string[]): boolean {
  const isShift = (text: string) => shiftValue.test(text) || /^[\p{L}-]\d?$|\d:\d/u.test(text);
  return !headings.some((heading) => shiftValue.test(heading)) && texts.some(isShift);
}
