import css from "@eslint/css";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import baseline from "eslint-plugin-baseline-js";
import globals from "globals";
import typescript from "typescript-eslint";

/** The last year of the web platform that all the `browserslist` of package.json covers. */
const BASELINE_YEAR = 2022;

export default defineConfig(
  globalIgnores(["build", "**/dist", "**/fixtures", "scratch"]),
  {
    files: ["**/*.{ts,js,mjs}"],
    extends: [js.configs.recommended],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: ["error", "smart"] },
  },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.recommended],
    rules: { "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }] },
  },
  {
    files: ["{npm,web-demo}/**/*.ts"],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: {
      parserOptions: {
        project: "tsconfig.check.json",
        tsconfigRootDir: import.meta.dirname,
        // Otherwise, with CI=true, text that is linted under a file's name is read from that file.
        disallowAutomaticSingleRunInference: true,
      },
    },
    rules: {
      // Lit binds event listeners to their element.
      "@typescript-eslint/unbound-method": "off",
    },
  },
  {
    files: ["{npm,web-demo}/**/*.ts"],
    ignores: ["npm/cli/**", "**/node.ts"],
    plugins: { baseline },
    rules: {
      "baseline/use-baseline": [
        "error",
        {
          available: BASELINE_YEAR,
          includeWebApis: { preset: "type-aware" },
          includeJsBuiltins: { preset: "type-aware" },
          // The oldest browsers have what we use of these.
          ignoreFeatures: [
            "array-by-copy",
            "autonomous-custom-elements",
            "compression-streams",
            "keyboard-events",
          ],
        },
      ],
    },
  },
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": [
        "error",
        {
          available: BASELINE_YEAR,
          // The oldest browsers have these, or the build rewrites them, or the page does without.
          allowAtRules: ["container"],
          allowFunctions: ["color-mix", "light-dark", "oklch"],
          allowProperties: [
            "accent-color",
            "container",
            "forced-color-adjust",
            "outline",
            "paint-order",
            "resize",
            "user-select",
          ],
        },
      ],
    },
  },
);
