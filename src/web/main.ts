// Shows the panel that the link names, in the reader's language.
import { byId, element, type Panel, recall, remember } from "./dom";
import { fillForm, linkTo } from "./link";
import { play } from "./play";
import { solve } from "./solve";
import { isChinese, say, translate } from "./strings";
import { worksheet } from "./worksheet";

const PANELS = new Map(Object.entries({ solve, play, worksheet }));
let shown: Panel = solve;

function listRules(select: Element): void {
  for (const base of ["classic", "whole", "flat", "chain"])
    for (const some of base === "classic" || base === "whole"
      ? ["", ":some"]
      : [""])
      for (const operators of ["", ":no-div", ":add-sub"]) {
        const option = element("option", { value: base + operators + some });
        option.dataset.say = option.value;
        select.append(option);
      }
}

function setLanguage(language: string): void {
  document.documentElement.lang = language.startsWith("zh") ? "zh-Hans" : "en";
  translate();
}

function update(panel: Panel): void {
  panel.update();
  history.replaceState(null, "", linkTo(panel.form));
  byId<HTMLAnchorElement>(`to-${panel.form.dataset.panel}`).href = linkTo(
    panel.form,
  );
}

function followLink(): void {
  const [, name, query] = /^#?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const parts = new URLSearchParams(query);
  const language = parts.get("lang");
  if (language === "en" || language === "zh") {
    setLanguage(language);
    parts.delete("lang");
  }
  shown = PANELS.get(name) ?? solve;
  const unusable =
    name && !PANELS.has(name) ? [`#${name}`] : fillForm(shown.form, parts);
  byId("notice").textContent = unusable.length
    ? say("badLink", unusable.join(", ").slice(0, 200))
    : "";
  for (const [id, panel] of PANELS) {
    byId(id).hidden = panel !== shown;
    byId(`to-${id}`).ariaCurrent = panel === shown ? "page" : null;
  }
  update(shown);
  if (shown === play) play.redraw();
}

document.querySelectorAll("select.all-rules").forEach(listRules);
for (const panel of PANELS.values()) {
  panel.form.onsubmit = (event) => event.preventDefault();
  panel.form.oninput = () => {
    byId("notice").textContent = "";
    update(panel);
  };
}
byId("language").onclick = () => {
  const language = isChinese() ? "en" : "zh";
  remember("language", language);
  setLanguage(language);
  shown.redraw();
};
addEventListener("hashchange", followLink);
setLanguage(recall("language") ?? navigator.language);
followLink();
