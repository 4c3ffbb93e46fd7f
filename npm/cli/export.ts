import type { ExportFormat } from "../index.js";
import type { BoardFlags, ReadFlags } from "./arguments.js";
import { onlyBoard, readBoards, readPlacedModel } from "./boards.js";
import { checkOutput, writeOutput } from "./output.js";

interface ExportFlags extends ReadFlags, BoardFlags {
  to: ExportFormat;
  output?: string;
}

export async function runExport(
  modelFile: string,
  file: string | undefined,
  flags: ExportFlags,
): Promise<void> {
  await checkOutput(flags.output, [modelFile, file]);
  const model = onlyBoard(await readBoards(await readPlacedModel(modelFile, flags), file, flags));
  await writeOutput(flags.output, await model.export(flags.to));
}
