// Scoring a deal that was played with real cards.

import { h } from "./dom.js";
import { ask, ofDraft, turns } from "./server.js";
import { redraw, say, state } from "./state.js";
import { edition, labelled, mendFirst } from "./trying.js";
import { button, select } from "./widgets.js";

let pad = { id: null };
const takeTurn = turns();

async function update(changes = {}) {
  const isLatest = takeTurn();
  const { answers, dealer, number } = Object.assign(pad, changes);
  const sheet = await ask(ofDraft("score"), { answers, dealer, number }).catch((refusal) => ({ failure: refusal.message }));
  if (!isLatest()) return;
  pad.sheet = sheet;
  redraw();
}

function answerTo(question) {
  const { id, kind, choices, parts, answer, prompt, range } = question;
  const give = (words) => update({ answers: { ...pad.answers, [id]: words } });
  const valuesOf = (event, selector) => [...event.currentTarget.querySelectorAll(selector)].map((box) => box.value);
  if (kind === "choice") {
    const all = answer.length ? choices : [{ word: "", label: say("score.choose") }, ...choices];
    return select(all, answer[0] ?? "", (word) => give([word]), { "aria-label": prompt });
  }
  if (kind === "choices") {
    const box = ({ word, label }) => h("label", { key: word }, h("input.switch", { type: "checkbox", value: word, checked: answer.includes(word) }), label);
    return h("div.switches.suit", { onchange: (event) => give(valuesOf(event, ":checked")) }, choices.map(box));
  }
  const typed = pad.answers[id] ?? answer;
  const box = (label, index) =>
    h("label", null, label, h("input", { type: "text", inputmode: "decimal", value: typed[index] ?? "", placeholder: range, "aria-label": label || prompt }));
  return h("div.numbers", { oninput: (event) => give(valuesOf(event, "input")) }, (kind === "numbers" ? parts : [""]).map(box));
}

function questions({ names, hands, questions: asked, mistake }) {
  const numbered = (labels) => labels.map((label, index) => ({ word: String(index), label }));
  const faulty = asked.find(({ id }) => id === mistake?.id) ?? asked.at(-1);
  const one = (question) =>
    h(
      "div.stacked",
      { key: question.id, role: "group", "aria-label": question.prompt },
      question.prompt,
      answerTo(question),
      mistake && question === faulty && h("p.problem.error", { role: "alert" }, mistake.message),
    );
  const deals = numbered(Array.from({ length: hands }, (_, index) => String(index + 1)));
  return [
    labelled(say("score.dealer"), select(numbered(names), String(pad.dealer % names.length), (seat) => update({ dealer: Number(seat) }))),
    hands > 1 && labelled(say("score.number"), select(deals, String(pad.number - 1), (index) => update({ number: Number(index) + 1 }))),
    asked.map(one),
  ];
}

function outcome({ names, scores, result }) {
  if (!result) return h("p.hint", null, say("score.waiting"));
  return [
    h("dl.scores", null, names.map((name, seat) => h("div", null, h("dt", null, name), h("dd", null, scores[seat])))),
    h("ul.working", null, result.map((line) => h("li", null, line))),
  ];
}

export function scorePane() {
  if (!state.draft.valid) return mendFirst();
  if (pad.id !== state.draft.id) pad = { id: state.draft.id, answers: {}, dealer: 0, number: 1 };
  if (pad.edition !== edition()) update({ edition: edition() });
  const { sheet } = pad;
  if (!sheet) return h("div.empty", null, say("working"));
  if (sheet.failure) return h("div.empty", null, h("p", null, sheet.failure), button(say("retry"), () => update()));
  return h(
    "div.score",
    null,
    h("div.card", null, h("h2", null, say("score.title")), questions(sheet), h("div.actions", { key: "clear" }, button(say("score.clear"), () => update({ answers: {} })))),
    h("div.card", { "aria-live": "polite" }, h("h2", null, say("score.result")), outcome(sheet)),
  );
}
