interface Named {
  id: string | number;
  place?: string;
}

/** Where nothing says that an id was made from a path: it starts outside the working folder and ends in a file's name. */
const FILE_PATH = /^(?:[/\\]|[a-z]:[/\\]|\.\.[/\\]).*[.:][^/\\.:]+$/i;
const RECORD_NUMBER = /[:#]\d+$/;

/**
 * The ids for a page that may be shared. A path keeps only the folders that tell its file from the others,
 * since the rest names the author's account and projects. Other ids stay as they are.
 */
export function withoutFolders(items: readonly Named[]): (string | number)[] {
  const files = items.map(({ id, place }) =>
    typeof id === "string" && (place === undefined ? FILE_PATH.test(id) : id === place)
      ? id.replace(RECORD_NUMBER, "")
      : undefined,
  );
  const names = shortestEnds([...new Set(files)].filter((file) => file !== undefined));
  return items.map(({ id }, at) => {
    const file = files[at];
    return file === undefined ? id : `${names.get(file)}${String(id).slice(file.length)}`;
  });
}

function shortestEnds(paths: string[]): Map<string, string> {
  const names = new Map<string, string>();
  for (let length = 1, left = paths; left.length > 0; length++) {
    const parts = left.map((path) => path.split(/[/\\]/));
    const ends = parts.map((own) => own.slice(-length).join("/"));
    const uses = new Map<string, number>();
    for (const end of ends) uses.set(end, (uses.get(end) ?? 0) + 1);
    for (const [at, path] of left.entries()) names.set(path, ends[at]);
    left = left.filter((_, at) => uses.get(ends[at]) !== 1 && parts[at].length > length);
  }
  return names;
}
