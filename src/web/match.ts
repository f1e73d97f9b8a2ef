// A match is a run of hands, with its score and its clock. It is stored after every move, and the
// library says what the moves have come to.
import { type Deal, Engine, type Fields, type Round } from "./engine";
import { claimDaily, recordClockGame, recordWin } from "./scores";
import { recallList, rememberList } from "./storage";

export const HANDS: Record<string, number> = {
  practice: 10,
  clock: 60,
  daily: 1,
};
const MATCH_TIME = 180_000;
const HAND_TIME = 30_000;
const SHOWING_TIME = 60_000; // for the way to a declared number
const MOST_STORED = 30;

export interface Result {
  won: boolean;
  points: number;
  declared: number;
  lines: string[]; // the player's if it was won, and else the shortest way
  wasPlayedBefore: boolean;
}

/** As it is stored. */
export interface Progress {
  link: string; // the settings and seed
  deals: Deal[];
  at: number;
  moves: string[]; // of the present hand
  results: Result[];
  timeLeft: number; // in milliseconds, where there is a clock
  isRunning: boolean;
  isOver: boolean;
  isBest: boolean;
}

const stored = (): Progress[] =>
  recallList<Progress>("games").filter((one) => one?.deals?.length);

export const storedProgress = (link: string): Progress | undefined =>
  stored().find((one) => one.link === link);

const isBegun = ({ moves, results, isRunning }: Progress): boolean =>
  isRunning || moves.length + results.length > 0;

/** The link of the match that was played last, if that is another one, and is not over. */
export function unfinishedBesides(link: string): string | undefined {
  const [last] = stored();
  return last && last.link !== link && !last.isOver ? last.link : undefined;
}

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

const engine = new Engine();

export class Match {
  round!: Round; // after the first `replay`
  private saved: string | undefined;

  constructor(
    readonly fields: Fields,
    public progress: Progress,
  ) {
    this.saved = JSON.stringify(storedProgress(progress.link));
  }

  get deal(): Deal {
    return this.progress.deals[this.progress.at];
  }

  get points(): number {
    return this.progress.results.reduce((sum, { points }) => sum + points, 0);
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

  private save(): void {
    const others = stored().filter(({ link }) => link !== this.progress.link);
    if (isBegun(this.progress))
      rememberList("games", [this.progress, ...others].slice(0, MOST_STORED));
    this.saved = JSON.stringify(storedProgress(this.progress.link));
  }

  /** True if the match has gone on in another tab. It then takes that over, so no hand scores twice. */
  async catchUp(): Promise<boolean> {
    const latest = storedProgress(this.progress.link);
    if (!latest || JSON.stringify(latest) === this.saved) return false;
    this.progress = latest;
    this.saved = JSON.stringify(latest);
    await this.replay();
    return true;
  }

  async replay(moves = this.progress.moves): Promise<void> {
    this.round = await engine.ask("play", {
      rules: this.fields.rules,
      target: String(this.deal.target),
      cards: this.deal.cards.map(({ value }) => value).join(" "),
      moves: moves.join("\n"),
    });
    this.progress.moves = moves;
  }

  startClock(): void {
    this.progress.isRunning = true;
    this.save();
  }

  /** play_job.c lists the moves. */
  async move(move: string): Promise<void> {
    if (!this.isOpen || this.waitsForStart) return;
    const hadDeclared = this.round.declared > 0;
    await this.replay([...this.progress.moves, move]);
    const { outcome, declared, mustDeclare } = this.round;
    if (declared && !hadDeclared && outcome === "open" && !this.isRace)
      this.progress.timeLeft = SHOWING_TIME;
    this.progress.isRunning =
      this.isRace || (this.hasClock && outcome === "open" && !mustDeclare);
    if (outcome !== "open") this.score();
    this.save();
  }

  private score(): void {
    const { outcome, declared, lines, way = [] } = this.round;
    const cards = this.deal.cards
      .map(({ value }) => value)
      .sort((a, b) => a - b);
    const wasPlayedBefore =
      this.fields.mode === "daily" &&
      !claimDaily(this.fields.seed, `${cards.join(" ")}=${this.deal.target}`);
    const won = outcome === "won";
    const points = wasPlayedBefore ? 0 : this.round.points;
    this.progress.results.push({
      won,
      points,
      declared,
      lines: won ? lines : way,
      wasPlayedBefore,
    });
    if (points > 0) recordWin(points);
    if (this.isRace && recordClockGame(this.points))
      this.progress.isBest = true;
  }

  async advance(): Promise<void> {
    const { progress } = this;
    if (this.isOpen || progress.isOver) return;
    progress.isOver = progress.at + 1 === progress.deals.length;
    if (!progress.isOver) {
      progress.at++;
      progress.moves = [];
      if (!this.isRace) progress.timeLeft = HAND_TIME;
      await this.replay();
    }
    this.save();
  }

  get isTicking(): boolean {
    return this.progress.isRunning && !this.progress.isOver;
  }

  async letTimePass(milliseconds: number): Promise<void> {
    const { progress } = this;
    if (!this.isTicking) return;
    progress.timeLeft = Math.max(0, progress.timeLeft - milliseconds);
    if (progress.timeLeft === 0 && this.isRace) progress.isOver = true;
    else if (progress.timeLeft === 0) await this.move("time");
    this.save();
  }
}
