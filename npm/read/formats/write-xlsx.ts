/** Changes cells of a workbook and nothing else, so that its styles and formulas stay. */
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { Value } from "../../types.js";
import { groupBy, indexesOf, type Edit, type Worksheet } from "../sheet.js";

const schemas = "http://schemas.openxmlformats.org";
const main = `${schemas}/spreadsheetml/2006/main`;
const relationships = `${schemas}/officeDocument/2006/relationships`;
const firstSheet = "xl/worksheets/sheet1.xml";

/** A new workbook with one sheet. What reads as a number is written as one. */
export function createWorkbook(cells: string[][]): Uint8Array {
  const link = (type: string, target: string) =>
    `<Relationships xmlns="${schemas}/package/2006/relationships"><Relationship Id="rId1" Type="${relationships}/${type}" Target="${target}"/></Relationships>`;
  const typed = (path: string, type: string) =>
    `<Override PartName="/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
  const edits = cells.flatMap((line, row) =>
    line.flatMap((text, column) => (text ? { sheet: 0, row, column, text } : [])),
  );
  const files = {
    "[Content_Types].xml": `<Types xmlns="${schemas}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${typed("xl/workbook.xml", "sheet.main")}${typed(firstSheet, "worksheet")}</Types>`,
    "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
    "xl/workbook.xml": `<workbook xmlns="${main}" xmlns:r="${relationships}"><sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    [firstSheet]: editSheet(
      `<worksheet xmlns="${main}"><sheetData></sheetData></worksheet>`,
      edits,
    ),
  };
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])),
  );
}

export function editWorkbook(bytes: Uint8Array, sheets: Worksheet[], edits: Edit[]): Uint8Array {
  const files = unzipSync(bytes);
  const change = (path: string | undefined, edit: (xml: string) => string) => {
    for (const [name, file] of Object.entries(files))
      if (name.toLowerCase() === path) files[name] = strToU8(edit(strFromU8(file)));
  };
  for (const [index, { path }] of sheets.entries()) {
    const own = edits.filter(({ sheet }) => sheet === index);
    if (own.length > 0) change(path, (xml) => editSheet(xml, own));
  }
  // Saved totals are now stale, and the list of formulas may name one that was replaced.
  change("xl/workbook.xml", (xml) =>
    xml.replace(/\sfullCalcOnLoad="\w*"/, "").replace(/<(\w+:)?calcPr\b/, '$& fullCalcOnLoad="1"'),
  );
  delete files["xl/calcChain.xml"];
  for (const path of ["[content_types].xml", "xl/_rels/workbook.xml.rels"])
    change(path, (xml) => xml.replace(/<[^<>]*calcChain\.xml[^<>]*\/>/, ""));
  return zipSync(files);
}

/** An element of a sheet: its attributes but for its reference, and what it holds. */
interface Element {
  attributes: string;
  content: string;
}

/** Rows or cells by index. One with no reference follows the one before it. */
function parse(xml: string, tag: string, indexOf: (reference: string) => number) {
  const elements = new Map<number, Element>();
  const pattern = new RegExp(`<${tag}(\\s[^<>]*?)?(?:/>|>([^]*?)</${tag}>)`, "g");
  let index = -1;
  for (const [, attributes = "", content = ""] of xml.matchAll(pattern)) {
    const [written = "", reference] = /\sr=["'](\w+)["']/.exec(attributes) ?? [];
    index = reference ? indexOf(reference) : index + 1;
    elements.set(index, { attributes: attributes.replace(written, ""), content });
  }
  return elements;
}

function print(elements: Map<number, Element>, tag: string, refer: (index: number) => string) {
  return [...elements]
    .sort(([a], [b]) => a - b)
    .map(
      ([at, { attributes, content }]) =>
        `<${tag} r="${refer(at)}"${attributes}>${content}</${tag}>`,
    )
    .join("");
}

const letters = (column: number): string =>
  (column < 26 ? "" : letters(Math.floor(column / 26) - 1)) +
  String.fromCharCode(65 + (column % 26));

function editSheet(xml: string, edits: Edit[]): string {
  const editRows = (_: string, prefix: string, data: string) => {
    const rows = parse(data, `${prefix}row`, (reference) => Number(reference) - 1);
    for (const own of groupBy(edits, ({ row }) => row)) {
      const { row } = own[0]!;
      const { attributes = "", content = "" } = rows.get(row) ?? {};
      const cells = parse(content, `${prefix}c`, (reference) => indexesOf(reference)[1]);
      for (const { column, text } of own)
        cells.set(column, toCell(text, cells.get(column), prefix));
      rows.set(row, {
        attributes: attributes.replace(/\sspans="[^"]*"/, ""),
        content: print(cells, `${prefix}c`, (column) => `${letters(column)}${row + 1}`),
      });
    }
    const printed = print(rows, `${prefix}row`, (row) => String(row + 1));
    return `<${prefix}sheetData>${printed}</${prefix}sheetData>`;
  };
  // A merged range would hide all but the first of the values written into it.
  const unmerge = (element: string, range: string) => {
    const [top = 0, left = 0, bottom = 0, right = 0] = range.split(":").flatMap(indexesOf);
    const isInside = ({ row, column }: Edit) =>
      row >= top && row <= bottom && column >= left && column <= right;
    return edits.some(isInside) ? "" : element;
  };
  return xml
    .replace(/<(\w+:|)sheetData>([^]*)<\/\1sheetData>/, editRows)
    .replace(/<(\w+:)?dimension [^<>]*\/>/, "")
    .replace(/<(?:\w+:)?mergeCell ref="([^"]*)"\s*\/>/g, unmerge)
    .replace(/(<(\w+:|)mergeCells)[^<>]*>/, "$1>")
    .replace(/<(\w+:|)mergeCells>\s*<\/\1mergeCells>/, "");
}

/** Text is typed as text, so that "=1+1" is never run. The cell keeps its style. */
function toCell(text: string, old: Element | undefined, prefix: string): Element {
  const [style = ""] = /\ss=["']\d+["']/.exec(old?.attributes ?? "") ?? [];
  const tag = (name: string, content: Value) => `<${prefix}${name}>${content}</${prefix}${name}>`;
  if (Number.isFinite(+text) && String(+text) === text)
    return { attributes: style, content: tag("v", text) };
  const code = (character: string) => character.charCodeAt(0).toString(16).padStart(4, "0");
  const escaped = text
    .replace(/_(?=x[\da-f]{4}_)|[^\P{Cc}\n\t]|[\ufffe\uffff]/giu, (each) => `_x${code(each)}_`)
    .replace(/[&<>]/g, (each) => `&#x${code(each)};`);
  return { attributes: `${style} t="inlineStr"`, content: tag("is", tag("t", escaped)) };
}
