// A score formula in the reader's own words, and back in those of the file.

const escaped = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");

/** Letter for letter, without case or accents: `kağıt` and `KAGIT` are `kâğıt`. */
const plain = (text) => text.replace(/[^\0-@]/g, (letter) => letter.normalize("NFD")[0].toLowerCase().replace("ı", "i"));

export const isSpeltAlike = (one, other) => plain(one.normalize()) === plain(other.normalize());

/** Replaces whole words only, and the longest first. */
function reworded(typed, pairs) {
  const text = typed.normalize();
  const words = new Map(pairs.toSorted(([one], [other]) => other.length - one.length).map(([from, to]) => [plain(from), to]));
  const pattern = new RegExp(`(?<![\\p{L}_])(?:${[...words.keys()].map(escaped).join("|")})(?![\\p{L}_])`, "gu");
  const matches = [...plain(text).matchAll(pattern)];
  return matches.reduceRight((rest, { 0: word, index }) => rest.slice(0, index) + words.get(word) + rest.slice(index + word.length), text);
}

export const formulaAsRead = (quantities, text) =>
  reworded(text, quantities.map(({ word, label }) => [word, label])).replaceAll("*", "×");

export const formulaAsWritten = (quantities, text) =>
  reworded(text.replace(/\s+/g, " "), quantities.map(({ word, label }) => [label, word])).replaceAll("×", "*");
