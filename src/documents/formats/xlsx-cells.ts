import { type Attributes, elements, localName, visitMarkup } from "./markup.js";

/** A cell's stored value as the text that a CSV file would hold. Dates become ISO 8601. */
export type CellText = (value: string, cell: Attributes) => string;

const DAY = 86_400_000;
/** The built-in number formats that show a date or time (ECMA-376, 18.8.30). */
const DATE_FORMAT = /^(?:1[4-9]|2[0-27-9]|3[0-6]|4[57]|5[0-8])$/;
/** Excel shows this many digits, and stores rounding noise after them. */
const SHOWN_DIGITS = 15;

export function cellTextReader(workbook: string, sharedStrings: string, styles: string): CellText {
  const strings = readStrings(sharedStrings);
  const isDateStyle = dateStyles(styles);
  const from1904 = /^(?:1|true)$/.test(elements(workbook, "workbookPr")[0]?.date1904 ?? "");
  const epoch = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  return (value, { t: type = "n", s: style = "0" }) => {
    if (value === "" || type === "e") return "";
    if (type === "s") return strings[Number(value)] ?? "";
    if (type === "b") return value === "0" ? "FALSE" : "TRUE";
    const number = Number(value);
    if (type !== "n" || Number.isNaN(number)) return unescaped(value);
    const date = isDateStyle[Number(style)] && new Date(epoch + Math.round((number * DAY) / 1000) * 1000).toJSON();
    if (date) return number < 1 ? date.slice(11, 19) : date.slice(0, Number.isInteger(number) ? 10 : 19);
    return /^-?\d+$/.test(value) ? value : String(Number(number.toPrecision(SHOWN_DIGITS)));
  };
}

/** Excel writes a carriage return as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

function readStrings(xml: string): string[] {
  const strings: string[] = [];
  let string = "";
  let inText = false;
  visitMarkup(xml, "XML", {
    open(name) {
      inText = localName(name) === "t";
      return localName(name) !== "rPh";
    },
    text(text) {
      if (inText) string += text;
    },
    close(name) {
      inText = false;
      if (localName(name) !== "si") return;
      strings.push(unescaped(string));
      string = "";
    },
  });
  return strings;
}

function dateStyles(xml: string): boolean[] {
  const codes = new Map(elements(xml, "numFmt").map(({ numFmtId, formatCode }) => [numFmtId, formatCode]));
  const cellStyles = xml.slice(xml.search(/<(?:\w+:)?cellXfs\b/));
  return elements(cellStyles, "xf").map(({ numFmtId = "" }) => {
    const code = codes.get(numFmtId)?.slice(0, 255);
    if (code === undefined) return DATE_FORMAT.test(numFmtId);
    // `[h]:mm` is a duration. Quoted text and colours may hold any letter.
    return !/\[[hms]+\]/i.test(code) && /[dyh]|mmm/i.test(code.replace(/"[^"]*"|\[[^\]]*\]|\\./g, ""));
  });
}
