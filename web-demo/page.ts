// The demo page: a heading, a language and a theme around one board.
import type { Locale } from "ruleseer";
import { remember } from "./remember.js";
import { boardFromAddress, linkInAddress } from "./settings.js";

const words = {
  en: {
    tagline: "Show it examples. It tells you the rules.",
    privacy:
      "Everything runs on your device. No cookies, no account, and nothing is sent anywhere.",
    credit:
      "LFA is by Bessiere, Carbonnel and Himeur (IJCAI 2023), and TAcq by Himeur and co-authors (ECAI 2025).",
    offline: "Download this page to use offline",
    licences: "Licences",
    dark: "Dark theme",
    name: "English",
  },
  fr: {
    tagline: "Vos exemples lui révèlent les règles.",
    privacy:
      "Tout se passe sur votre appareil. Pas de cookies, pas de compte, et rien n’est envoyé.",
    credit:
      "LFA est dû à Bessiere, Carbonnel et Himeur (IJCAI 2023), et TAcq à Himeur et ses coauteurs (ECAI 2025).",
    offline: "Télécharger cette page pour l’utiliser hors ligne",
    licences: "Licences",
    dark: "Thème sombre",
    name: "Français",
  },
};

const board = boardFromAddress();
const languageButton = document.querySelector("#language") as HTMLElement;
const themeButton = document.querySelector("#theme") as HTMLElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => (board.theme ? board.theme === "dark" : prefersDark.matches);

function speak(language: string): void {
  const locale: Locale = language.startsWith("fr") ? "fr" : "en";
  document.documentElement.lang = board.lang = locale;
  for (const [name, text] of Object.entries(words[locale])) {
    document.querySelector(`[data-text="${name}"]`)?.replaceChildren(text);
  }
  const other = locale === "fr" ? "en" : "fr";
  languageButton.lang = other;
  languageButton.textContent = words[other].name;
  themeButton.setAttribute("aria-label", words[locale].dark);
}

function paint(theme: string | null | undefined): void {
  if (theme === "light" || theme === "dark")
    document.documentElement.dataset.theme = board.theme = theme;
  themeButton.setAttribute("aria-pressed", String(isDark()));
}

languageButton.addEventListener("click", () => {
  speak(languageButton.lang);
  remember("language", board.lang);
});
themeButton.addEventListener("click", () => {
  paint(isDark() ? "light" : "dark");
  remember("theme", board.theme);
});
prefersDark.addEventListener("change", () => paint(board.theme));

speak(board.lang || (remember("language") ?? navigator.language));
paint(board.theme ?? remember("theme"));
board.storage ??= "demo";
board.site = location.href.replace(/[?#].*/, "");
document.querySelector("main")?.append(board);
// So that the keys work at once.
board.focus({ preventScroll: true });

// Once the board has read a link, the address must not bring it back over a later choice.
board.addEventListener("ruleseer-ready", () => {
  if (!linkInAddress()) return;
  history.replaceState(null, "", location.href.replace(/#.*/, ""));
});
