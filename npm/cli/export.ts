import type { ExportFormat } from "../index.js";
import type { SharedFlags } from "./arguments.js";
import { readModel } from "./input.js";
import { checkOutput, writeOutput } from "./output.js";

interface ExportFlags extends SharedFlags {
  to: ExportFormat;
  output?: string;
}

export async function runExport(modelFile: string, flags: ExportFlags): Promise<void> {
  await checkOutput(flags.output, [modelFile]);
  const model = await readModel(modelFile, flags);
  await writeOutput(flags.output, await model.export(flags.to));
}
