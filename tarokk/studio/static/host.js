// What differs when the studio is a web site with no server behind it. tarokk/web replaces these.

export const host = {
  fetch: (address, options) => fetch(address, options),
  /** Added to the query of every address. */
  query: {},
  /** Shown among the buttons above an open game. */
  tools: () => null,
  underGallery: () => null,
  notices: () => null,
};
