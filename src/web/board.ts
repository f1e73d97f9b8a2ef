// Where the cards of a hand lie, and which of them the player has picked. The library plays the
// round: it gets every move so far, and says what has come of the last.
import { stepAsWritten } from "./dom";
import type { Card, Deal, Engine, RoundState } from "./engine";
import { say } from "./words";

/** A used card leaves its place empty, so that the others stay put. */
type Places = (Card | null)[];

export class Board {
  picked?: number;
  operator?: string;
  state?: RoundState; // after the first move
  readonly history: { places: Places; step: string }[];
  private moves: string[] = [];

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

  get outcome(): RoundState["outcome"] {
    return this.state?.outcome ?? "open";
  }

  get message(): string {
    if (!this.state) return say("PAGE_HOW_TO");
    const { outcome, steps, message } = this.state;
    if (outcome === "shown")
      return say("PAGE_SHOWN", steps.map(stepAsWritten).join(", "));
    const left = this.places.flatMap((card) => (card ? [card.value] : []));
    return message || say("PAGE_LEFT", stepAsWritten(left.join(" ")));
  }

  private async replay(moves: string[]): Promise<RoundState> {
    this.state = await this.engine.ask("play", {
      rules: this.rules,
      target: String(this.deal.target),
      hand: this.deal.cards.map(({ value }) => value).join(" "),
      moves: moves.join("\n"),
    });
    this.moves = moves;
    return this.state;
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
    const step = [this.places[from]?.value ?? "", second.value]
      .map((value) => (/\D/.test(value) ? `(${value})` : value))
      .join(` ${this.operator} `);
    const { made } = await this.replay([...this.moves, step]);
    this.operator = undefined;
    if (!made) return;
    const places = this.places.map((card, at) =>
      at === place ? { value: made } : at === from ? null : card,
    );
    this.history.push({ places, step: stepAsWritten(`${step} = ${made}`) });
    this.picked = place;
  }

  choose(operator: string): void {
    if (this.picked !== undefined) this.operator = operator;
  }

  async undo(): Promise<void> {
    await this.replay([...this.moves, "undo"]);
    if (this.history.length > 1) this.history.pop();
    this.picked = this.operator = undefined;
  }

  async hint(): Promise<void> {
    await this.replay([...this.moves, "hint"]);
  }

  /** Has the last message said again, in the language that is now chosen. */
  async reword(): Promise<void> {
    if (this.state) await this.replay(this.moves);
  }
}
