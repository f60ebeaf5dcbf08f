import { execSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";

for (const folder of ["dist", "src/generated"]) rmSync(folder, { recursive: true, force: true });
await import("./derive-tables.js");
await import("./bundle-report.js");
execSync("tsc", { stdio: "inherit" });
await import("./bundle-commonjs.js");
await import("./bundle-cli.js");
await import("./list-unused.js");

// The word tables are derived from these packages, so their notices go with them. stopwords-iso (MIT) has none.
for (const notice of ["compromise/LICENSE", "eld/LICENSE", "stopword/dist/3rd-party.txt"]) {
  copyFileSync(`node_modules/${notice}`, `dist/data/${notice.split("/")[0]}-notice.txt`);
}
copyFileSync("model/README.md", "dist/data/README.md");
