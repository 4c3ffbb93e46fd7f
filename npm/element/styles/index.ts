import type { CSSResultGroup } from "lit";
import { analysis } from "./analysis.js";
import { controls } from "./controls.js";
import { drawings } from "./drawings.js";
import { forms } from "./forms.js";
import { grid } from "./grid.js";
import { panels } from "./panels.js";
import { theme } from "./theme.js";

export const styles: CSSResultGroup = [theme, controls, forms, grid, drawings, panels, analysis];
