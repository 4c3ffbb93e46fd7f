import type { CSSResultGroup } from "lit";
import { controls } from "./controls.js";
import { drawings } from "./drawings.js";
import { grid } from "./grid.js";
import { panels } from "./panels.js";
import { theme } from "./theme.js";

export const styles: CSSResultGroup = [theme, controls, grid, drawings, panels];
