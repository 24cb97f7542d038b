// How a deal came out, and how the match stands.

import { h } from "../dom.js";
import { say } from "../state.js";
import { button, iconButton } from "../widgets.js";

export function standings({ seats, match, outcome }) {
  const row = (label, numbers) => h("tr", null, h("th", { scope: "row" }, label), numbers.map((number) => h("td", null, number)));
  return h(
    "table.standings",
    null,
    h("tr", null, h("td"), seats.map(({ name }, seat) => h("th", { scope: "col", class: outcome?.winners.includes(seat) && "winner" }, name))),
    outcome && row(say("play.this_deal"), outcome.scores),
    row(say("score.total"), match.totals),
  );
}

export function goOn(table, doing) {
  const { is_over } = table.match;
  return button(say(is_over ? "play.new_match" : "play.next"), is_over ? doing.newMatch : () => doing.act("next"), { class: "primary" });
}

export function outcomeView(table, doing) {
  const { heading, working, match } = table.outcome;
  const close = () => doing.showOutcome(false);
  return h(
    "div.outcome",
    { key: "outcome", role: "status", onkeydown: (event) => event.key === "Escape" && close() },
    h("div.heading", null, h("h2", null, heading), iconButton("close", say("close"), close)),
    h(
      "div.account",
      { tabindex: 0 },
      match.map((line) => h("p", { class: table.match.is_over && "verdict" }, line)),
      standings(table),
      h("ul.working", null, working.map((line) => h("li", null, line))),
    ),
    goOn(table, doing),
  );
}
