import { execSync } from "node:child_process";
import { rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
await import("./derive-tables.js");
await import("./bundle-report.js");
execSync("tsc", { stdio: "inherit" });
await import("./bundle-cli.js");
