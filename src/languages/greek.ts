import { INFLECTING, type LanguageRules } from "./language.js";

export const greek: LanguageRules = {
  hasOwnScript: true,
  // Capitals go without accents, and so does most of the library's stop list.
  lowerCase: (text) =>
    text
      .toLowerCase()
      .normalize("NFD")
      .replace(/(?<=[α-ω])\u0301/g, "")
      .normalize()
      .replaceAll("ς", "σ"),
  habits: INFLECTING,
};
