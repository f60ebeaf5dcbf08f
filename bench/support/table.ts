/** Prints a Markdown table whose first column is text and whose others stand to the right. */
export function printTable(title: string, header: string[], rows: (string | number)[][]): void {
  const cells = [header, ...rows].map((row) => row.map(String));
  const widths = header.map((_, column) => Math.max(3, ...cells.map((row) => row[column].length)));
  cells.splice(
    1,
    0,
    widths.map((width, column) => (column === 0 ? "-" : ":").padStart(width, "-")),
  );
  const pad = (cell: string, column: number) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]));
  console.log(`${title}\n\n${cells.map((row) => `| ${row.map(pad).join(" | ")} |`).join("\n")}\n`);
}
