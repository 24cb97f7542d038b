// The card table, as seen from the bottom seat.

import { h } from "../dom.js";
import { reveal } from "../form/reveal.js";
import { say, state } from "../state.js";
import { labelled } from "../trying.js";
import { arrowsMove, button, cardPicture, segments, select } from "../widgets.js";
import { goOn, outcomeView, standings } from "./outcome.js";

const BOTS = ["random", "heuristic", "search"];
const MOST_IN_A_ROW = 10;

/** The second tap of a double tap would land on whatever has taken the first one's place. */
const onOneTap = (work) => (event) => event.detail < 2 && work();

function around(table, seat) {
  const angle = ((table.clockwise ? -2 : 2) * Math.PI * seat) / table.seats.length;
  const [x, y] = [Math.sin(angle), Math.cos(angle)].map((part) => part.toFixed(3));
  // Played cards lie in rows, so that none covers another.
  return `--x: ${x}; --y: ${y}; --row: ${Math.sign(y)}`;
}

function felt(table, doing) {
  const seat = ({ name, cards, roles, said }, index) =>
    h(
      "div.seat",
      { style: around(table, index), class: [index === table.to_move && "to-move", !cards && !table.outcome && "idle"] },
      h("strong", null, index ? name : say("play.you", { name })),
      h("span", null, roles.map((role) => h("span", null, role))),
      said && h("q", { key: said }, said),
    );
  const played = (card) =>
    h("div.played", { key: `${card.seat} ${card.code}`, style: around(table, card.seat), class: card.seat === table.winner && "winner" }, cardPicture(card));
  return h(
    "div.felt",
    null,
    table.seats.map(seat),
    table.trick.map(played),
    button(say("play.hint"), () => doing.act("hint"), { disabled: !table.is_asked }),
    button(say("play.undo"), () => doing.act("undo"), { class: "take-back", disabled: !table.may_undo }),
  );
}

function overview({ match, facts, on_show }) {
  const group = ({ label, cards }) => h("figure", { key: label }, h("figcaption", null, label), h("div", null, cards.map(cardPicture)));
  return h("div.overview", null, h("p.facts", null, [match.place, ...facts].map((fact) => h("span", null, fact))), h("div.on-show", null, on_show.map(group)));
}

function reason({ words, setting }, kind) {
  const toRule = setting && state.draft.is_draft && button(say("play.to_rule"), () => reveal([setting]), { class: "link" });
  return h("p.problem", { class: kind }, words, " ", toRule);
}

function situation(table) {
  const { refusal, forced, task, to_move, outcome } = table;
  if (refusal) return reason(refusal, "error");
  if (forced) return reason({ ...forced, words: `${task} ${forced.words}` }, "warning");
  if (outcome) return h("p", null, outcome.heading);
  if (table.sits_out) return h("p", null, say("play.sitting_out"));
  if (table.whose_hand) return h("p", null, h("strong", null, table.whose_hand), " ", task);
  return h("p", null, task ?? (to_move ? say("play.waiting", table.seats[to_move]) : say("play.nothing_to_say")));
}

/** Of the bids that have a level, only one level's are shown. */
function ladder({ choices, hint }, wanted, choice, doing) {
  const levels = [...new Set(choices.map(({ level }) => level).filter(Boolean))];
  const shown = [wanted, choices.find(({ move }) => hint.includes(move))?.level, ...levels].find((level) => levels.includes(level));
  return (
    shown && [
      segments(say("play.level"), levels.map((word) => ({ word, label: word })), shown, doing.showLevel),
      h("div.choices", { key: "bids" }, choices.filter(({ level }) => level === shown).map(choice)),
    ]
  );
}

function prompt({ table, chosen, level, isClosed, isHurried }, doing) {
  const { choices, hint, selection, outcome } = table;
  const choice = ({ move, label, card, legal }) =>
    button(card ? cardPicture(card) : label, onOneTap(() => doing.act("move", { move })), {
      key: move,
      "aria-description": legal ? null : say("play.not_allowed"),
      class: [hint.includes(move) && "hinted", card && "bare", !legal && "illegal"],
    });
  return h(
    "div.prompt",
    null,
    h("div", { role: "status" }, situation(table)),
    h(
      "div.choices",
      null,
      choices.filter((one) => !one.level).map(choice),
      selection &&
        button(`${selection.label} (${chosen.length}/${selection.size})`, () => doing.act("confirm"), { key: "confirm", class: "primary confirm", disabled: !selection.is_enough || chosen.length !== selection.chosen.length }),
      table.sits_out && !outcome && button(say("play.hurry"), doing.hurry, { key: "hurry", disabled: isHurried }),
      outcome && isClosed && [button(say("score.result"), () => doing.showOutcome(true), { key: "result" }), goOn(table, doing)],
    ),
    ladder(table, level, choice, doing),
  );
}

function handView({ table, chosen }, doing) {
  const { hand, selection, hint } = table;
  const isAsked = hand.some((card) => card.legal);
  const one = (card, place) => {
    const take = () => table.is_asked && card.move && (selection ? doing.select(place, card.move) : doing.act("move", { move: card.move }));
    const copy = place - hand.findIndex(({ code }) => code === card.code);
    const isChosen = chosen.some((other) => other.place === place);
    return button(cardPicture(card), onOneTap(take), {
      key: `${card.code} ${copy}`,
      title: card.name,
      "data-card": card.code,
      "aria-pressed": selection ? isChosen : null,
      "aria-description": isAsked && !card.legal ? say("play.not_allowed") : null,
      class: [isAsked && (card.legal || isChosen ? "legal" : "illegal"), hint.includes(card.move) && "hinted", card.is_new && "new"],
    });
  };
  // The focus would be lost with the card that has just been played.
  const keepFocus = (node) => {
    if (table.is_asked && document.activeElement === document.body) {
      node.parentNode.querySelector(".choices button:enabled:not(.illegal), .hand .legal")?.focus({ preventScroll: true });
    }
  };
  const inARow = Math.ceil(hand.length / Math.ceil(hand.length / MOST_IN_A_ROW)) || 1;
  return h(
    "div.hand",
    { role: "group", "aria-label": table.whose_hand || say("play.hand"), class: table.whose_hand && "lent", style: `--in-a-row: ${inARow}`, onkeydown: arrowsMove, after: keepFocus },
    hand.map(one),
  );
}

function aside(table, bots, doing) {
  const kinds = BOTS.map((word) => ({ word, label: say(`play.bots_${word}`) }));
  const toEnd = (node) => {
    if (node.linesSeen !== table.log.length) node.scrollTop = node.scrollHeight;
    node.linesSeen = table.log.length;
  };
  return h(
    "aside.card",
    null,
    h(
      "div.controls",
      null,
      button(say("play.again"), doing.replay),
      button(say("play.new_match"), doing.newMatch),
    ),
    standings({ ...table, outcome: null }),
    h("ul.news.kept", null, table.match.kept.map((line) => h("li", null, line))),
    labelled(say("play.bots"), select(kinds, bots, (kind) => doing.act("", { bots: kind }))),
    h("h2", null, say("play.log")),
    h("ul.news", { "aria-live": "polite" }, table.news.map((line) => h("li", null, line))),
    h("ol.log", { "aria-live": "polite", tabindex: 0, after: toEnd }, table.log.map(({ text, is_trick }) => h("li", { class: is_trick && "trick" }, text))),
  );
}

export function tableView(shown, bots, doing) {
  const { table, isClosed } = shown;
  const parts = [overview(table), felt(table, doing), prompt(shown, doing), handView(shown, doing), table.outcome && !isClosed && outcomeView(table, doing)];
  return h("div.play", null, h("div.table", null, parts), aside(table, bots, doing));
}
