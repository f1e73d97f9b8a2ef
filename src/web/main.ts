// Shows the panel that the link names, in the reader's language.
import { byId, element, type Panel, recall, remember } from "./dom";
import { fillForm, linkTo } from "./link";
import { play } from "./play";
import { solve } from "./solve";
import { isLanguage, nextLanguage, say, setLanguage } from "./words";
import { worksheet } from "./worksheet";

const PANELS = new Map(Object.entries({ solve, play, worksheet }));
let shown: Panel = solve;

/** The parts of the rules that the page offers, with their labels. */
const RULE_LABELS: Record<string, string> = {
  classic: "PAGE_CLASSIC",
  whole: "PAGE_WHOLE",
  flat: "PAGE_FLAT",
  chain: "PAGE_CHAIN",
  "no-div": "PAGE_NO_DIV",
  "add-sub": "PAGE_ADD_SUB",
  some: "PAGE_SOME",
};

function listRules(select: Element): void {
  for (const base of ["classic", "whole", "flat", "chain"])
    for (const some of base === "classic" || base === "whole"
      ? ["", ":some"]
      : [""])
      for (const operators of ["", ":no-div", ":add-sub"]) {
        const option = element("option", { value: base + operators + some });
        option.dataset.say = option.value
          .split(":")
          .map((part) => RULE_LABELS[part])
          .join(" ");
        select.append(option);
      }
}

function showLanguage(code: string): void {
  setLanguage(code);
  byId("language").textContent = nextLanguage().LANGUAGE_NAME;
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
  if (language && isLanguage(language)) {
    showLanguage(language);
    parts.delete("lang");
  }
  shown = PANELS.get(name) ?? solve;
  const unusable =
    name && !PANELS.has(name) ? [`#${name}`] : fillForm(shown.form, parts);
  byId("notice").textContent = unusable.length
    ? say("PAGE_BAD_LINK", unusable.join(", ").slice(0, 200))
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
  const language = nextLanguage().LANGUAGE_CODE;
  remember("language", language);
  showLanguage(language);
  shown.redraw();
};
addEventListener("hashchange", followLink);
showLanguage(recall("language") ?? navigator.language);
followLink();
