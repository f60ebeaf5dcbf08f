/** The supported languages, and `und` for language-neutral rules. */
export const LANGUAGES: readonly string[] = "da de en es fi fr hu it ja nl no pl pt ro ru sv tr zh und".split(" ");
