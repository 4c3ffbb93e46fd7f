// The entry for a classic <script> tag: the API as the global `Ruleseer`, and the element.
import "./element/index.js";

export * from "./index.js";
