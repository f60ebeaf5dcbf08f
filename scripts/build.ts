import { execSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
await import("./derive-tables.js");
await import("./bundle-report.js");
execSync("tsc", { stdio: "inherit" });
await import("./bundle-cli.js");

// The word tables are derived from these packages, so their notices go with them. stopwords-iso (MIT) has none.
for (const notice of ["compromise/LICENSE", "stopword/dist/3rd-party.txt"]) {
  copyFileSync(`node_modules/${notice}`, `dist/generated/${notice.split("/")[0]}-notice.txt`);
}
