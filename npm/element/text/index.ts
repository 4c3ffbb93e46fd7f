import type { Locale } from "../../index.js";
import { en, type Messages } from "./en.js";
import { fr } from "./fr.js";

export type { Messages };

export const messages: Record<Locale, Messages> = { en, fr };
