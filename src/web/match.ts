// A match is a run of hands, with its score and its clock. It is stored after every move, and the
// library says what the moves have come to.
import { type Deal, Engine, type Fields, type Round } from "./engine";
import { claimDaily, recordClockGame, recordWin } from "./scores";
import {
  forgetTicks,
  type Progress,
  type Result,
  store,
  storedProgress,
  tick,
  timeLeftIn,
} from "./stored_matches";

export const HANDS: Record<string, number> = {
  practice: 10,
  clock: 60,
  daily: 1,
};
const MATCH_TIME = 180_000;
const HAND_TIME = 30_000;
const DECLARING_TIME = 15_000;
const SHOWING_TIME = 60_000; // for the way to a declared number

export function newProgress(
  link: string,
  deals: Deal[],
  { mode }: Fields,
): Progress {
  const timeLeft = mode === "clock" ? MATCH_TIME : HAND_TIME;
  return {
    link,
    deals,
    at: 0,
    moves: [],
    results: [],
    timeLeft,
    isRunning: false,
    isOver: false,
    isBest: false,
  };
}

export const pointsOf = ({ results }: Progress): number =>
  results.reduce((sum, { points }) => sum + points, 0);

/** How far a hand's declared number is from its target; 0 if there is none. */
export const missOf = ({ results, deals }: Progress, at: number): number =>
  results[at].declared && Math.abs(results[at].declared - deals[at].target);

const engine = new Engine();

export class Match {
  round!: Round; // after `open`
  private saved = "";

  constructor(
    readonly fields: Fields,
    public progress: Progress,
  ) {}

  get deal(): Deal {
    return this.progress.deals[this.progress.at];
  }

  get isRace(): boolean {
    return this.fields.mode === "clock";
  }

  /** With tiles, a result near the target scores too. */
  get takesDeclarations(): boolean {
    return this.fields.deck === "tiles" && this.fields.rules.endsWith(":some");
  }

  get hasClock(): boolean {
    return (
      this.isRace || (this.takesDeclarations && Boolean(this.fields.timer))
    );
  }

  /** The 30-second clock hides the target until the player starts it. */
  get waitsForStart(): boolean {
    return (
      this.hasClock &&
      !this.isRace &&
      !this.progress.isRunning &&
      this.progress.moves.length === 0
    );
  }

  get isOpen(): boolean {
    return !this.progress.isOver && this.round.outcome === "open";
  }

  get isTicking(): boolean {
    return this.progress.isRunning && !this.progress.isOver;
  }

  private save(): void {
    store(this.progress);
    this.saved = JSON.stringify(this.progress);
    if (!this.isTicking) forgetTicks(this.progress);
  }

  private replay(at: number, moves: string[]): Promise<Round> {
    const { target, cards } = this.progress.deals[at];
    return engine.ask("play", {
      rules: this.fields.rules,
      target: String(target),
      cards: cards.map(({ value }) => value).join(" "),
      moves: moves.join("\n"),
      declares: this.takesDeclarations ? "1" : "",
    });
  }

  /** True if the match has gone on in another tab. It then takes that over, so no hand scores twice. */
  async catchUp(): Promise<boolean> {
    const latest = storedProgress(this.progress.link);
    if (!latest || JSON.stringify(latest) === this.saved) return false;
    this.round = await this.replay(latest.at, latest.moves);
    this.progress = latest;
    this.saved = JSON.stringify(latest);
    return true;
  }

  /** Takes the stored match up, if there is one. */
  async open(): Promise<void> {
    await this.catchUp();
    await this.goTo(this.progress.at, this.progress.moves);
  }

  private timeFor(at: number, round: Round): number {
    const left = timeLeftIn(this.progress);
    if (this.isRace) return left;
    if (at !== this.progress.at) return HAND_TIME;
    if (round.outcome === "open" && round.declared && !this.round.declared)
      return SHOWING_TIME;
    return round.mustDeclare && left === 0 ? DECLARING_TIME : left;
  }

  /** Nothing waits between its last look at the storage and its writing. */
  private async goTo(at: number, moves: string[]): Promise<void> {
    const round = await this.replay(at, moves);
    if (await this.catchUp()) return;
    const { progress } = this;
    const isStarted = progress.isRunning || moves.length > 0;
    progress.timeLeft = this.timeFor(at, round);
    progress.isRunning =
      isStarted && (this.isRace || (this.hasClock && round.outcome === "open"));
    progress.at = at;
    progress.moves = moves;
    this.round = round;
    const result =
      round.outcome !== "open" &&
      progress.results.length === at &&
      this.score();
    this.save();
    // After the match, so that a tab which sees these points also sees that they are counted.
    if (result && result.points > 0)
      recordWin(result.points, missOf(progress, at) > 0);
  }

  private score(): Result {
    const { outcome, declared, lines, way = [] } = this.round;
    const cards = this.deal.cards
      .map(({ value }) => value)
      .sort((a, b) => a - b);
    const wasPlayedBefore =
      this.fields.mode === "daily" &&
      !claimDaily(this.fields.seed, `${cards.join(" ")}=${this.deal.target}`);
    const won = outcome === "won";
    const points = wasPlayedBefore ? 0 : this.round.points;
    const result = {
      won,
      points,
      declared,
      lines: won ? lines : way,
      wasPlayedBefore,
    };
    this.progress.results.push(result);
    if (this.isRace && recordClockGame(pointsOf(this.progress)))
      this.progress.isBest = true;
    return result;
  }

  startClock(): void {
    if (this.progress.isRunning) return;
    this.progress.isRunning = true;
    this.save();
  }

  /** wasm/play_job.c lists the moves. */
  async move(move: string): Promise<void> {
    if (this.isOpen && !this.waitsForStart)
      await this.goTo(this.progress.at, [...this.progress.moves, move]);
  }

  private end(): void {
    this.progress.timeLeft = timeLeftIn(this.progress);
    this.progress.isOver = true;
    this.save();
  }

  async advance(): Promise<void> {
    const { at, deals, isOver } = this.progress;
    if (this.isOpen || isOver) return;
    if (at + 1 === deals.length) this.end();
    else await this.goTo(at + 1, []);
  }

  /** True if the time ran out. A number that was `typed` in time is then declared, if it can be. */
  async letTimePass(milliseconds: number, typed: string): Promise<boolean> {
    if (!this.isTicking) return false;
    tick(this.progress, milliseconds);
    if (timeLeftIn(this.progress) > 0) return false;
    if (this.isRace) this.end();
    else if (typed && this.round.mustDeclare)
      await this.move(`declare ${typed}`).catch(() => this.move("time"));
    else await this.move("time");
    return true;
  }
}
