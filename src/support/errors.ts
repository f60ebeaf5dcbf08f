/** The caller asked for something that makes no sense: an unknown option or a bad value. The CLI exits with 2. */
export class OptionError extends Error {
  override name = "OptionError";
}

/** A document, file or server could not be used. The CLI exits with 1. */
export class InputError extends Error {
  override name = "InputError";
}

/** An input is past one of the stated limits. */
export class LimitError extends InputError {
  override name = "LimitError";
}
