#!/usr/bin/env node
import { readFileSync } from "node:fs";
import yargs from "yargs";
import { OptionError } from "../errors.js";
import { type Command, PARSER_CONFIGURATION, register } from "./command.js";
import { evaluateCommand } from "./commands/evaluate.js";
import { endQuietlyOnClosedPipe, reportFailure } from "./messages.js";

// biome-ignore format: one a line
const evaluations: Command[] = [
];

// biome-ignore format: one a line, in the order of --help
const commands: Command[] = [
  { ...evaluateCommand, subcommands: evaluations },
];

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));

const parser = yargs(process.argv.slice(2))
  .scriptName("phraserank")
  .usage("$0 COMMAND [options]\n\nFind the key phrases of documents, and search, tag and compare collections by them.")
  .epilogue(
    "Examples:\n  $0 extract article.md\n  $0 extract tickets.csv --keep --out tagged.csv\n\n" +
      'Each command has its own options and examples: "$0 COMMAND --help".',
  )
  .parserConfiguration(PARSER_CONFIGURATION)
  .locale("en")
  .updateStrings({
    "Not enough arguments following: %s": "--%s needs a value",
    "Argument unexpected for: %s": "--%s takes no value",
  })
  .usageConfiguration({ "hide-types": true })
  .version(version)
  // The built-in help would also answer a last operand "help", as in a search for that word.
  .help(false)
  .option("help", { alias: "h", type: "boolean", describe: "Show help" })
  .wrap(Math.min(process.stdout.columns || 100, 120))
  .exitProcess(false)
  .fail((message, error) => {
    throw error && error.name !== "YError" ? error : new OptionError(message);
  });

for (const command of commands) register(parser, command);
parser.command(
  "$0",
  false,
  (own) => own.middleware(refuseMissingCommand, true, false),
  () => void parser.showHelp("log"),
);

function refuseMissingCommand(parsed: Record<string, unknown>): void {
  const [word] = parsed._ as string[];
  if (parsed.help || parsed.version || word === "help") return;
  const fault = word === undefined ? "give a command" : `unknown command ${JSON.stringify(word)}`;
  throw new OptionError(`${fault}; the commands are ${commands.map(({ name }) => name).join(", ")}`);
}

endQuietlyOnClosedPipe();
try {
  await parser.parseAsync();
} catch (error) {
  reportFailure(error);
}
