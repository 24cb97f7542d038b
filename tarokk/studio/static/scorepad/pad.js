// The form for one deal. It asks what is still open, and keeps the rare things in a fold.

import { h } from "../dom.js";
import { turns } from "../server.js";
import { redraw, say } from "../state.js";
import { failed, labelled, working } from "../trying.js";
import { button, icon, select } from "../widgets.js";

const TYPING_PAUSE = 150;
const TIME_TO_NOTICE = 700;
const CIRCUMSTANCES = ["ending", "contract"];
// A fold for so few would save no room, and cost a tap.
const MOST_UNFOLDED = 2;

const isUsual = (question) => question.is_optional && String(question.answer) === String(question.default);
const numbered = (labels) => labels.map((label, index) => ({ word: String(index), label }));

export class Pad {
  #takeTurn = turns();
  #timer;

  /** `entry` is {answers, dealer, number, index}, all but the first optional. `ask` gets the form for one. */
  constructor(entry, ask, remember = () => {}) {
    Object.assign(this, { entry, ask, remember, form: null, failure: null, isTyping: false, isWanted: false, isUnfolded: false });
    this.update();
  }

  async update(changes = {}) {
    clearTimeout(this.#timer);
    this.remember((this.entry = { ...this.entry, ...changes }));
    const isLatest = this.#takeTurn();
    try {
      const form = await this.ask(this.entry);
      if (!isLatest()) return;
      // Half a number is no reason for the questions after it to go.
      if (this.isTyping && !form.scores) form.questions.push(...this.form.questions.slice(form.questions.length));
      Object.assign(this, { form, failure: null });
    } catch (failure) {
      if (!failure.isWorded) throw failure;
      if (isLatest()) this.failure = failure;
    }
    redraw();
  }

  /** Whether the deal can be entered, with nothing said of it that the scorer has had no time to read. */
  async isReady() {
    const noticed = this.aside?.since < Date.now() - TIME_TO_NOTICE ? this.aside.words : "";
    Object.assign(this, { isTyping: false, isWanted: true });
    await this.update();
    const isReady = !this.failure && this.form.scores && [noticed, ""].includes(this.form.set_aside);
    if (!isReady) document.querySelector(".pad .problem, .pad .open")?.scrollIntoView({ block: "center" });
    return isReady;
  }

  #give(question, words) {
    const { [question.id]: _, ...others } = this.entry.answers;
    const isDefault = question.is_optional && String(words) === String(question.default);
    this.isTyping = false;
    return this.update({ answers: isDefault ? others : { ...others, [question.id]: words } });
  }

  #buttons(question) {
    const { id, kind, choices } = question;
    const press = (word) => async () => {
      // Built on what was last given, since its answer may still be on its way.
      const given = (this.entry.answers[id] ?? []).every((one) => choices.some((choice) => choice.word === one)) && this.entry.answers[id];
      const others = (given || question.answer || []).filter((one) => one !== "nobody");
      const toggled = others.includes(word) ? others.filter((one) => one !== word) : [...others, word];
      await this.#give(question, kind === "choices" && word !== "nobody" ? toggled : [word]);
      const next = document.querySelector(".pad .open");
      next?.querySelector("input")?.focus();
      next?.scrollIntoView({ block: "nearest" });
    };
    return h("div.options", null, choices.map(({ word, label }) => button(label, press(word), { key: word, "aria-pressed": Boolean(question.answer?.includes(word)) })));
  }

  #boxes(question) {
    const { id, kind, parts, answer, prompt, range } = question;
    const typed = this.entry.answers[id] ?? [];
    const oninput = (event) => {
      this.isTyping = true;
      const words = [...event.currentTarget.querySelectorAll("input")].map((box) => box.value);
      this.remember((this.entry = { ...this.entry, answers: { ...this.entry.answers, [id]: words } }));
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.update(), TYPING_PAUSE);
    };
    const finish = () => {
      if (!this.isTyping) return;
      this.isTyping = false;
      this.update();
    };
    const onkeydown = async (event) => {
      if (event.key !== "Enter") return;
      await this.update();
      const boxes = [...document.querySelectorAll(".pad input")];
      const next = boxes[boxes.indexOf(event.target) + 1];
      if (next) next.focus();
      else event.target.blur();
    };
    const box = (label, index) =>
      h(
        "label",
        null,
        h("span", null, label),
        h("input", {
          type: "text",
          inputmode: question.may_be_negative ? null : "decimal",
          enterkeyhint: "next",
          autocomplete: "off",
          value: typed[index] ?? "",
          placeholder: (kind === "numbers" && answer?.[index]) || range,
          "aria-label": label ? `${prompt} ${label}` : prompt,
          onblur: (event) => event.target.closest(".numbers")?.contains(event.relatedTarget) || finish(),
        }),
      );
    return h("div.numbers", { oninput, onkeydown }, (kind === "numbers" ? parts : [""]).map(box));
  }

  #question(question, mistake) {
    return h(
      "div.stacked",
      { key: question.id, role: "group", "aria-label": question.prompt, "data-fact": question.id, class: !question.answer && "open" },
      question.prompt,
      question.choices.length ? this.#buttons(question) : this.#boxes(question),
      mistake && h("p.problem.error", { role: "alert" }, mistake.message),
    );
  }

  /** What is nearly always as usual, and comes before everything else. */
  #circumstances(questions) {
    const { names, dealer, hands, number } = this.form;
    const deals = numbered(Array.from({ length: hands }, (_, index) => String(index + 1)));
    return h(
      "div.circumstances",
      { key: "circumstances" },
      labelled(say("score.dealer"), select(numbered(names), String(dealer), (seat) => this.update({ dealer: Number(seat) }))),
      hands > 1 && labelled(say("score.number"), select(deals, String((number - 1) % hands), (index) => this.update({ number: Number(index) + 1 }))),
      questions.map((one) => labelled(one.prompt, select(one.choices, one.answer[0], (word) => this.#give(one, [word])))),
    );
  }

  #fold(rare) {
    const toggle = () => {
      this.isUnfolded = !this.isUnfolded;
      redraw();
    };
    const names = h("span.hint", null, rare.map(({ name }) => name).join(", "));
    return button([icon("fold"), h("span", null, say("score.more"), names)], toggle, { key: "fold", class: "fold", "aria-expanded": this.isUnfolded });
  }

  #setAside() {
    const words = this.isTyping ? "" : this.form.set_aside;
    if (words !== this.aside?.words) this.aside = { words, since: Date.now() };
    return words && h("p.problem.warning", { key: "aside", role: "alert" }, words);
  }

  /** `actions` come after the scores, and before the working. */
  view(actions) {
    const { form, failure } = this;
    if (!form) return failure ? failed(failure, () => this.update()) : working();
    const { questions, names, scores } = form;
    const mistake = this.isTyping ? null : form.mistake;
    const faulty = mistake && (questions.find(({ id }) => id === mistake.id) ?? questions.at(-1));
    const leading = questions.filter((_, index) => questions.slice(0, index + 1).every((one) => one.is_optional && CIRCUMSTANCES.includes(one.id)));
    const rest = questions.slice(leading.length);
    const rare = rest.filter((one) => one.is_optional);
    const hasFold = rare.length > MOST_UNFOLDED;
    const shown = (one) => this.#question(one, one === faulty && mistake);
    return h(
      "div.pad",
      { key: "pad" },
      this.#circumstances(leading),
      mistake && !rest.includes(faulty) && h("p.problem.error", { key: "mistake", role: "alert" }, mistake.message),
      rest.filter((one) => !one.is_optional).map(shown),
      hasFold && this.#fold(rare),
      rare.filter((one) => !hasFold || this.isUnfolded || !isUsual(one) || one === faulty).map(shown),
      h(
        "div.closing",
        { key: "closing", "aria-live": "polite" },
        this.#setAside(),
        failure && failure.code !== "offline" && h("p.problem.error", { key: "failure" }, failure.message),
        this.isWanted && !scores && !form.mistake && h("p.hint", { key: "open" }, say("score.answer_first")),
        scores && !failure && scoreboard(names, scores),
        actions,
      ),
      scores && !failure && h("ul.working", { key: "working" }, form.working.map((line) => h("li", null, line))),
    );
  }
}

export const scoreboard = (names, scores) => h("dl.scores", null, names.map((name, seat) => h("div", null, h("dt", null, name), h("dd", null, scores[seat]))));
