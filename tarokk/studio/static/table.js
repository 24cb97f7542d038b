// The card table, as seen from the bottom seat.

import { h } from "./dom.js";
import { reveal } from "./form/reveal.js";
import { say } from "./state.js";
import { labelled } from "./trying.js";
import { arrowsMove, button, cardPicture, select } from "./widgets.js";

const BOTS = ["random", "heuristic", "search"];

function around(table, seat) {
  const angle = ((table.clockwise ? -2 : 2) * Math.PI * seat) / table.seats.length;
  const [x, y] = [Math.sin(angle), Math.cos(angle)].map((part) => part.toFixed(3));
  // Played cards lie in rows, so that none covers another.
  return `--x: ${x}; --y: ${y}; --row: ${Math.sign(y)}`;
}

function felt(table) {
  const seat = ({ name, cards, roles, said }, index) =>
    h(
      "div.seat",
      { style: around(table, index), class: [index === table.to_move && "to-move", !cards && !table.result && "idle"] },
      h("strong", null, index ? name : say("play.you", { name })),
      h("span", null, roles.map((role) => h("span", null, role))),
      said && h("q", { key: said, class: !index && "own" }, said),
    );
  const played = (card) =>
    h("div.played", { key: card.code, style: around(table, card.seat), class: card.seat === table.winner && "winner" }, cardPicture(card));
  return h(
    "div.felt",
    null,
    table.seats.map(seat),
    table.trick.map(played),
    table.stock.length > 0 && h("div.stock", { key: "stock" }, table.stock.map(cardPicture)),
  );
}

function outcome(table, act) {
  return h(
    "div.outcome",
    { key: "outcome", role: "status" },
    h("h2", null, say("play.over")),
    h("ul", null, table.result.map((line) => h("li", null, line))),
    button(say("play.new"), () => act("deal"), { class: "primary" }),
  );
}

function prompt(table, act) {
  const { refusal, choices, hint, task, to_move } = table;
  const choice = ({ move, label }) => button(label, () => act("move", { move }), { key: move, class: move === hint && "hinted" });
  return h(
    "div.prompt",
    null,
    h(
      "div",
      { role: "status" },
      refusal
        ? h("p.problem.error", null, refusal.words.join(" "), " ", refusal.setting && button(say("play.to_rule"), () => reveal([refusal.setting]), { class: "link" }))
        : to_move !== null && h("p", null, to_move ? say("play.waiting", table.seats[to_move]) : task),
    ),
    h("div.choices", null, choices.map(choice)),
  );
}

function handView(table, act) {
  const isAsked = table.hand.some((card) => card.legal);
  const one = (card) =>
    button(cardPicture(card), () => table.to_move === 0 && card.move && act("move", { move: card.move }), {
      key: card.code,
      title: card.name,
      "data-card": card.code,
      "aria-description": isAsked && !card.legal ? say("play.not_allowed") : null,
      class: [isAsked && (card.legal ? "legal" : "illegal"), card.move === table.hint && "hinted", card.is_new && "new"],
    });
  // The focus would be lost with the card that has just been played.
  const keepFocus = (node) => {
    if (table.to_move === 0 && document.activeElement === document.body) {
      node.parentNode.querySelector(".choices button, .hand .legal")?.focus({ preventScroll: true });
    }
  };
  return h(
    "div.hand",
    { role: "group", "aria-label": say("play.hand"), onkeydown: arrowsMove, after: keepFocus },
    table.hand.map(one),
  );
}

function aside(table, bots, act) {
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
      button(say("play.hint"), () => act("hint"), { disabled: table.to_move !== 0 }),
      button(say("play.undo"), () => act("undo"), { disabled: !table.may_undo }),
      button(say("play.again"), () => act("", { moves: [] })),
      button(say("play.new"), () => act("deal")),
    ),
    labelled(say("play.bots"), select(kinds, bots, (kind) => act("", { bots: kind }))),
    h("h2", null, say("play.log")),
    h("ul.news", { "aria-live": "polite" }, table.news.map((line) => h("li", null, line))),
    h("ol.log", { "aria-live": "polite", tabindex: 0, after: toEnd }, table.log.map(({ text, is_trick }) => h("li", { class: is_trick && "trick" }, text))),
  );
}

export function tableView({ table, failure }, bots, act) {
  if (failure) return h("div.empty", null, h("p", null, failure), button(say("retry"), () => act("")));
  if (!table) return h("div.empty", null, say("working"));
  const facts = h("p.facts", null, table.facts.map((fact) => h("span", null, fact)));
  const parts = [facts, felt(table), prompt(table, act), handView(table, act), table.result && outcome(table, act)];
  return h("div.play", null, h("div.table", null, parts), aside(table, bots, act));
}
