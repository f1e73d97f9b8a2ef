// Shows the panel that the link names, in the reader's language, and keeps the link up to date.
import { fromCode } from "./code";
import { byId } from "./dom";
import { compiled } from "./engine";
import { makePlay } from "./play";
import { today } from "./scores";
import { clearFaults, type Panel, queryOf, showFault } from "./settings";
import { makeSolve } from "./solve";
import { recall, remember } from "./storage";
import { isLanguage, nextLanguage, say, setLanguage } from "./words";
import { makeWorksheet } from "./worksheet";

for (const template of document.querySelectorAll("template"))
  for (const place of document.querySelectorAll(`.${template.id}`))
    place.append(template.content.cloneNode(true));

const panels = [makeSolve(), makePlay(), makeWorksheet()];
let shown = panels[0];
let followed = ""; // the address that the page shows
let linkLanguage = ""; // the reader's own choice comes before it

function showLanguage(code: string): void {
  setLanguage(code);
  byId("language").textContent = nextLanguage().LANGUAGE_NAME;
  byId("language").lang = nextLanguage().LANGUAGE_TAG;
}

/** The address notes its day, which tells a tab that has been left open from a link that is followed. */
function keep({ settings: { name, fields } }: Panel): void {
  remember(`settings.${name}`, String(new URLSearchParams(fields)));
  const lang = recall("language") ? "" : linkLanguage;
  // A new link may be waiting for its event.
  if (name !== shown.settings.name || location.hash !== followed) return;
  history.replaceState(today(), "", `#${name}?${queryOf({ ...fields, lang })}`);
  followed = location.hash;
}

function update(panel: Panel, changed?: string): void {
  panel.update(changed);
  keep(panel);
}

/** A link with no settings opens a panel as it was left. */
function followLink(): void {
  followed = location.hash;
  const [, name, query] = /^#?([^?]*)\??(.*)$/s.exec(followed) ?? [];
  let parts = new URLSearchParams(query);
  const code = parts.get("lang");
  if (code && isLanguage(code)) {
    linkLanguage = code;
    parts.delete("lang");
  }
  showLanguage(recall("language") ?? (linkLanguage || navigator.language));
  const named = panels.find(({ settings }) => settings.name === name);
  shown = named ?? panels[0];
  const isAsked =
    String(parts) !== "" && (history.state ?? today()) === today();
  if (!String(parts))
    parts = new URLSearchParams(
      recall(`settings.${shown.settings.name}`) ?? "",
    );
  shown.adapt?.(parts, isAsked);
  const unusable = shown.settings.fill(parts);
  if (name && !named) unusable.unshift(`#${name}`);
  byId("notice").textContent = unusable.length
    ? say("PAGE_BAD_LINK", unusable.join(", ").slice(0, 200))
    : "";
  for (const panel of panels) {
    const id = panel.settings.name;
    byId(id).hidden = panel !== shown;
    byId(`to-${id}`).setAttribute(
      "aria-current",
      panel === shown ? "page" : "false",
    );
  }
  update(shown);
}

/** What was pasted may be a link, or a whole sentence with its code. */
function linkIn(pasted: string): string | undefined {
  const link = /#(solve|play|worksheet)\?\S*/.exec(pasted)?.[0];
  const fields = fromCode(/[:：]\s*([\w-]+)/.exec(pasted)?.[1] ?? pasted);
  if (link || !fields) return link;
  const { panel, ...settings } = fields;
  // A worksheet's code is from a key, so its hands have been used.
  return `#${panel}?${queryOf({ ...settings, used: panel === "play" ? "" : "1" })}`;
}

function openCode(form: HTMLFormElement): void {
  const input = form.querySelector("input") as HTMLInputElement;
  const link = linkIn(input.value);
  if (!link) return showFault(input, say("PAGE_BAD_CODE"));
  input.value = "";
  input.blur();
  location.hash = link;
  scrollTo(0, 0);
}

function start(): void {
  for (const panel of panels) {
    const { form } = panel.settings;
    form.onsubmit = (event) => event.preventDefault();
    form.addEventListener("settled", () => keep(panel));
    form.oninput = ({ target }) => {
      byId("notice").textContent = "";
      panel.settings.follow(target as HTMLElement);
      update(
        panel,
        (target as HTMLElement).getAttribute("name") ??
          (target as HTMLElement).dataset.part,
      );
    };
  }
  const codeForms = document.querySelectorAll<HTMLFormElement>(".code form");
  for (const form of codeForms) {
    form.oninput = () => clearFaults(form);
    form.onsubmit = (event) => {
      event.preventDefault();
      openCode(form);
    };
  }
  byId("language").hidden = false;
  byId("language").onclick = () => {
    const code = nextLanguage().LANGUAGE_CODE;
    remember("language", code);
    showLanguage(code);
    byId("notice").textContent = "";
    codeForms.forEach(clearFaults);
    update(shown);
  };
  addEventListener("hashchange", followLink);
  followLink();
}

// The page says what it needs until it knows that it has it.
byId("needs").hidden = true;
compiled.then(start, () => (byId("needs").hidden = false));
