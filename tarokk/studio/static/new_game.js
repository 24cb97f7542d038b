// The gallery's first tile: a few plain questions, and then a game of one's own.

import { h } from "./dom.js";
import { tellOtherTabs } from "./opening.js";
import { ask } from "./server.js";
import { attempt, redraw, say, state } from "./state.js";
import { button, closeDialog, dialog, icon } from "./widgets.js";

/** Where an earlier answer rules out what was wished, the first answer that fits stands in for it. */
function answersTo(wishes) {
  const answers = {};
  for (const question of state.interface.questions) {
    const offered = fitting(question, answers).map(({ word }) => word);
    answers[question.key] = [wishes[question.key], question.usual, ...offered].find((word) => offered.includes(word));
  }
  return answers;
}

const fitting = (question, answers) =>
  question.answers.filter(({ needs }) => Object.entries(needs).every(([key, words]) => words.includes(answers[key])));

function questionnaire() {
  const wishes = {};
  let [name, isMaking] = ["", false];
  const make = attempt(async () => {
    if (isMaking) return;
    isMaking = true;
    try {
      const { id } = await ask("new-games", { ...answersTo(wishes), name });
      closeDialog();
      tellOtherTabs();
      location.hash = `#/${id}/rules`;
    } finally {
      isMaking = false;
    }
  });
  const asked = (question) => {
    const answers = answersTo(wishes);
    const onchange = (event) => {
      wishes[question.key] = event.target.value;
      redraw();
    };
    const answer = ({ word, label }) =>
      h("label", { key: word }, h("input.unseen", { type: "radio", name: question.key, value: word, checked: word === answers[question.key], onchange }), label);
    return h("fieldset", { key: question.key }, h("legend", null, question.label), h("div.answers", null, fitting(question, answers).map(answer)));
  };
  return () =>
    dialog(
      say("new_game.title"),
      make,
      state.interface.questions.map(asked),
      h("label.stacked", null, say("new_game.name"), h("input", { type: "text", maxlength: 100, autocomplete: "off", oninput: (event) => (name = event.target.value) })),
      h("p.hint", null, say("new_game.hint")),
      h("div.actions", null, button(say("cancel"), closeDialog), h("button.primary", null, say("new_game.create"))),
    );
}

export function newGameTile() {
  return h(
    "div.game.new",
    { key: "new" },
    h("span.fan", { "aria-hidden": true }, icon("plus")),
    button(say("new_game.title"), () => redraw({ dialog: questionnaire() }), { class: "name" }),
    h("span.facts", null, say("new_game.facts")),
    h("span.about", null, say("new_game.about")),
  );
}
