import { execSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

/** A user's folder. */
export interface Project {
  folder: string;
  /** Runs a command there, and gives its output. */
  run(command: string, input?: string): string;
  write(files: Record<string, string>): void;
}

/** `programs` are folders that come first on the PATH. */
export function createProject(folder: string, programs: string[] = []): Project {
  mkdirSync(folder);
  const env = {
    ...process.env,
    PATH: [join(folder, "bin"), join(folder, "node_modules/.bin"), ...programs, process.env.PATH].join(delimiter),
    npm_config_local_prefix: folder,
    NEXT_TELEMETRY_DISABLED: "1",
  };
  return {
    folder,
    run(command, input = "") {
      try {
        return execSync(command, { cwd: folder, env, input, encoding: "utf8" }).trim();
      } catch (error) {
        // tsc and webpack explain a failure on standard output.
        throw new Error(`${command} failed\n${(error as { stdout: string }).stdout}`);
      }
    },
    write(files) {
      for (const [path, content] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), content);
      }
    },
  };
}
