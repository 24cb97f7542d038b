// The page's language: the reader's choice, or else the browser's.

import { ask } from "./server.js";
import { say, state } from "./state.js";
import { segments } from "./widgets.js";

async function firstLanguage() {
  const { available, asked_for, usual } = await ask("languages");
  const browsers = navigator.languages.flatMap((tag) => [tag.replace("-", "_"), tag.split("-")[0]]);
  return [localStorage.getItem("language"), asked_for, ...browsers, usual].find((code) => available.includes(code));
}

export async function loadInterface() {
  state.language ??= await firstLanguage();
  state.interface = await ask("interface");
  document.documentElement.lang = state.interface.language.replace("_", "-");
}

export function languageSwitch() {
  const { languages, language } = state.interface;
  const choices = languages.map(({ code, name }) => ({ word: code, label: name, lang: code }));
  return segments(say("language"), choices, language, (code) => {
    localStorage.setItem("language", code);
    state.language = code;
    dispatchEvent(new Event("languagechosen"));
  });
}
