// The picture of the deck in which a set of cards is chosen.

import { h } from "../dom.js";
import { isPending } from "../edits.js";
import { say, state } from "../state.js";
import { arrowsMove, button, cardPicture } from "../widgets.js";
import { pack, withoutCopies } from "./naming.js";

// Choosing a card for these takes something away from it, and is drawn so.
const CROSSED_OUT = /(^removed|\.never)$/;

export function deckPicture(place) {
  const chosen = new Set(state.draft.form.chosen[place.dotted]);
  const cards = pack().cards.filter((card) => card.in_play || place.dotted === "removed");
  const pick = (card) => (event) => {
    const isChosen = event.currentTarget.getAttribute("aria-pressed") !== "true";
    event.currentTarget.setAttribute("aria-pressed", isChosen);
    place.send("pick", { value: card.code, chosen: isChosen });
  };
  const one = (card, index) =>
    button(cardPicture(card), pick(card), {
      key: card.code,
      title: card.name,
      "data-card": card.code,
      tabindex: index ? -1 : 0,
      after: (node, isNew) => {
        // A click shows at once, and stands until the server has answered.
        if (isNew || !isPending()) node.setAttribute("aria-pressed", chosen.has(card.code));
      },
    });
  const rows = Map.groupBy(withoutCopies(cards), (card) => (card.suit === "fool" ? "trump" : card.suit));
  const isCrossed = CROSSED_OUT.test(place.dotted);
  return h(
    "div.deck",
    { class: isCrossed ? "crossing" : "choosing", role: "group", "aria-label": place.field.label },
    [...rows].map(([suit, row]) => h("div", { key: suit, onkeydown: arrowsMove }, row.map(one))),
    h("p.hint", null, place.dotted === "removed" ? say("cards.in_play", { n: cards.filter(({ code }) => !chosen.has(code)).length }) : say("cards.click")),
  );
}
