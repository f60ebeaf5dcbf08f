const GREETING =
  /^(?:hi|hello|hey|hiya|howdy|dear|greetings|good (?:morning|afternoon|evening)|hallo|bonjour|salut|hola)(?: [\p{L}.'’-]{1,30}){0,3}? ?(?:[,!:\r\n]| [-–—] )/iu;
/** Any language's salutation: a first line of a few words that ends in a comma. A wrapped sentence's is longer. */
const SALUTATION = /^\S{1,20}(?: \S{1,20}){0,3} ?, *\r?\n/;
/** A line or sentence that starts with a name, or with a few words and a comma before the name. */
const SIGNATURE =
  /(?<=\n|[.!?] )(?:[\p{L}'’]+(?: [\p{L}'’]+){0,4}[,!]\s+)?[-–—~ ]*(\p{L}+)(?: \p{Lu}\S*){0,2}\.? *(?=\r?\n|$)/gu;
const SENTENCE = /(?: \p{Ll}\S*){3}[.?!](?:\s|$)|(?:\S+ ){9}/u;
const LONGEST_SIGNATURE = 300;

/** A message without its greeting and its signature, which tell who writes and not what about. */
export function withoutPleasantries(message: string, senderNames: readonly string[]): string {
  const text = message.trim().replace(SALUTATION, "").replace(GREETING, "");
  const tail = text.slice(-LONGEST_SIGNATURE);
  for (const { 0: signature, 1: name, index } of tail.matchAll(SIGNATURE)) {
    if (senderNames.includes(name.toLowerCase()) && !SENTENCE.test(tail.slice(index + signature.length))) {
      return text.slice(0, text.length - tail.length + index);
    }
  }
  return text;
}
