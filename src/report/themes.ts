import type { Theme, Themes } from "../collection/index.js";
import { assets } from "../generated/themes-assets.js";
import { withoutFolders } from "./file-names.js";
import { htmlPage } from "./html.js";

export interface ShownTheme extends Pick<Theme, "label" | "phrases" | "documents" | "examples" | "growth"> {
  /** Its documents in each period. */
  counts: number[];
}

export interface ThemesData {
  documents: number;
  period?: string;
  periods: string[];
  themes: ShownTheme[];
}

/** One self-contained page with the size, trend and examples of each theme that `findThemes` found. */
export function themesPage({ themes, membership, period }: Themes): string {
  const ids = withoutFolders(themes.flatMap(({ examples }) => examples));
  let next = 0;
  const data: ThemesData = {
    documents: membership.length,
    period,
    periods: themes[0]?.periods?.map((each) => each.period) ?? [],
    themes: themes.map(({ label, phrases, documents, examples, growth, periods = [] }) => ({
      label,
      phrases,
      documents,
      growth,
      examples: examples.map((example) => ({ ...example, id: ids[next++] })),
      counts: periods.map((each) => each.documents),
    })),
  };
  return htmlPage(assets, "Themes", data);
}
