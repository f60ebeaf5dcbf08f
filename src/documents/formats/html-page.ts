import { isUnseen } from "./html-blocks.js";
import { type Attributes, visitMarkup } from "./markup.js";
import { collapseSpace } from "./prose.js";

const FURNITURE_ELEMENTS = new Set(["nav", "aside", "footer", "dialog", "button", "menu"]);
const FURNITURE_ROLES = /^(?:navigation|banner|contentinfo|complementary|search|dialog|alertdialog|menu|menubar)$/;
// Whole class names only: "has-sidebar" is often on the element that holds the article.
const FURNITURE_NAMES = new RegExp(
  "(?:^|\\s)(?:(?:site|page|post|entry|article|main|social)[-_])?" +
    "(?:nav|navbar|navigation|menu|sidebar|footer|breadcrumbs?|comments|related|share|sharing|cookies?|newsletter|" +
    "ads?|advert|advertisement|byline|pagination|toc|headerlink|skip)" +
    "(?:[-_](?:area|banner|bar|buttons|consent|links?|list|notice|posts|articles|section|signup))?(?:\\s|$)",
  "i",
);
const VOID_ELEMENTS = new Set(["br", "hr", "img", "input", "link", "meta", "source", "wbr"]);
const WRAPPERS = new Set(["html", "head", "body"]);

export interface Page {
  /** The title that the head states, or "". */
  title: string;
  /** The body's markup without scripts, navigation and other furniture, and with no attributes but class and id. */
  body: string;
  /** The part of `body` that the page itself marks as its content. */
  marked?: string;
  isFragment: boolean;
  elements: number;
  depth: number;
}

export function scanPage(html: string): Page {
  const parts: string[] = [];
  const open: { start: number; role?: "main" | "article" }[] = [];
  const marked = { main: [] as [number, number][], article: [] as [number, number][] };
  const page = { isFragment: true, elements: 0, depth: 0 };
  let socialTitle = "";
  let title = "";
  let inTitle = false;
  let articleDepth = 0;
  visitMarkup(html, "HTML", {
    open(name, attributes) {
      if (name === "meta" && attributes.property === "og:title") socialTitle = attributes.content ?? "";
      if (name === "title" && !title) inTitle = true;
      else if (WRAPPERS.has(name)) page.isFragment = false;
      else if (isUnseen(name, attributes) || isFurniture(name, attributes)) return false;
      else {
        const role = name === "main" || attributes.role === "main" ? "main" : name === "article" ? name : undefined;
        open.push({ start: parts.length, role });
        if (role === "article") articleDepth++;
        parts.push(`<${name}${attribute("class", attributes)}${attribute("id", attributes)}>`);
        page.elements++;
        page.depth = Math.max(page.depth, open.length);
      }
      return true;
    },
    text(text) {
      if (inTitle) title += text;
      else parts.push(escapeText(text));
    },
    close(name) {
      if (inTitle) inTitle = false;
      else if (!WRAPPERS.has(name)) {
        if (!VOID_ELEMENTS.has(name)) parts.push(`</${name}>`);
        const { start = 0, role } = open.pop() ?? {};
        if (role === "main" || (role === "article" && --articleDepth === 0)) marked[role].push([start, parts.length]);
      }
    },
  });
  const range = marked.main.at(-1) ?? (marked.article.length === 1 ? marked.article[0] : undefined);
  return {
    ...page,
    title: collapseSpace(socialTitle || title),
    body: parts.join(""),
    marked: range && parts.slice(...range).join(""),
  };
}

function isFurniture(name: string, { role = "", class: classes = "", id = "" }: Attributes): boolean {
  if (FURNITURE_ELEMENTS.has(name) || FURNITURE_ROLES.test(role)) return true;
  // Generators derive the ids of headings and sections from their words: a chapter on cookies is not a banner.
  const isContent = /^(?:main|article|h[1-6])$/.test(name);
  const isSection = name === "section" || classes.includes("section");
  return !isContent && (FURNITURE_NAMES.test(classes) || (!isSection && FURNITURE_NAMES.test(id)));
}

function attribute(name: string, attributes: Attributes): string {
  const value = attributes[name];
  return value ? ` ${name}="${value.slice(0, 200).replace(/["&]/g, " ")}"` : "";
}

function escapeText(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}
