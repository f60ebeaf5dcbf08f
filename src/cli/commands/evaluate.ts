import { OptionError } from "../../errors.js";
import { defineCommand } from "../command.js";

export const evaluateCommand = defineCommand({
  name: "evaluate",
  describe: "Score results against gold data",
  flags: {},
  examples: [],
  async run() {
    throw new OptionError("evaluate needs a subcommand");
  },
});
