// The entry for a classic <script> tag: the API as the global `Ruleseer`, and the element.
export * from "./index.js";
