// One hand in play: what the player has picked, and the steps so far. The library judges each.
import { stepAsWritten } from "./dom";
import type { Card, Deal, Engine, Fields } from "./engine";
import { say, sayVerdict } from "./strings";

const FULL_POINTS = 10;
const HINT_PRICE = 4;

/** A used card leaves its place empty, so that the others stay put. */
type Places = (Card | null)[];

export class Round {
  picked?: number;
  operator?: string;
  worth = FULL_POINTS;
  outcome: "open" | "won" | "shown" = "open";
  message = (): string => say("howTo");
  readonly history: { places: Places; step: string }[];
  private hinted = false;

  constructor(
    private engine: Engine,
    private rules: string,
    readonly deal: Deal,
  ) {
    this.history = [{ places: deal.cards, step: "" }];
  }

  get places(): Places {
    return this.history[this.history.length - 1].places;
  }

  private get numbers(): string {
    return this.places.flatMap((card) => (card ? [card.value] : [])).join(" ");
  }

  private get position(): Fields {
    return {
      rules: this.rules,
      target: String(this.deal.target),
      hand: this.numbers,
    };
  }

  async pick(place: number): Promise<void> {
    const second = this.places[place];
    const from = this.picked;
    if (!second) return;
    if (from === undefined || from === place || !this.operator) {
      this.picked = from === place ? undefined : place;
      this.operator = undefined;
      return;
    }
    const operands = [this.places[from]?.value ?? "", second.value];
    const answer = operands
      .map((value) => (/\D/.test(value) ? `(${value})` : value))
      .join(` ${this.operator} `);
    const found = await this.engine.ask("step", { ...this.position, answer });
    this.operator = undefined;
    this.message = () => sayVerdict(found, 0);
    if (!found.made) return;
    const places = this.places.map((card, at) =>
      at === place ? { value: found.made } : at === from ? null : card,
    );
    const step = stepAsWritten(`${answer} = ${found.made}`);
    this.history.push({ places, step });
    this.picked = place;
    this.hinted = false;
    if (found.verdict === "correct") {
      this.outcome = "won";
      this.message = () => say("scored", this.worth);
    } else if (this.numbers.includes(" ")) {
      this.message = () => say("left", stepAsWritten(this.numbers));
    }
  }

  choose(operator: string): void {
    if (this.picked !== undefined) this.operator = operator;
  }

  undo(): void {
    if (this.history.length > 1) {
      this.history.pop();
      this.hinted = false;
    }
    this.picked = this.operator = undefined;
    this.message = () => say("left", stepAsWritten(this.numbers));
  }

  /** A second hint at one position shows the way, and ends the hand. */
  async hint(): Promise<void> {
    const { aim, steps } = await this.engine.ask("hint", this.position);
    const written = steps.map(stepAsWritten);
    if (this.hinted && aim !== "lost") {
      this.outcome = "shown";
      this.message = () => say("shown", written.join(", "));
      return;
    }
    if (!this.hinted) this.worth = Math.max(1, this.worth - HINT_PRICE);
    this.hinted = true;
    this.message = () =>
      say(aim, this.deal.target, written.at(-1)?.split(" = ")[0] ?? "");
  }
}
