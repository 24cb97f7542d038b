// A score formula in the reader's own words, and back in those of the file.

const escaped = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");

/** Replaces whole words only, and the longest first. */
function reworded(text, pairs) {
  const sorted = pairs.toSorted(([one], [other]) => other.length - one.length);
  const any = sorted.map(([from]) => `(${escaped(from)})`).join("|");
  const pattern = new RegExp(`(?<![\\p{L}_])(?:${any})(?![\\p{L}_])`, "giu");
  return text.replace(pattern, (whole, ...groups) => sorted[groups.findIndex(Boolean)][1]);
}

export const formulaAsRead = ({ quantities }, text) =>
  reworded(text, quantities.map(({ word, label }) => [word, label])).replaceAll("*", "×");

export const formulaAsWritten = ({ quantities }, text) =>
  reworded(text.replace(/\s+/g, " "), quantities.map(({ word, label }) => [label, word])).replaceAll("×", "*");
