// Every word of the page, in English and Simplified Chinese. %1 to %3 stand for details.
import type { Judgement } from "./engine";

const STRINGS = {
  pageTitle: ["hand24: the 24 game", "hand24：算 24 点"],
  otherLanguage: ["中文", "English"],
  solve: ["Solve", "求解"],
  play: ["Play", "游戏"],
  worksheet: ["Worksheet", "练习卷"],
  footer: [
    "This one file is all there is. It works offline, and sends nothing anywhere.",
    "只有这一个文件，离线可用，不发送任何数据。",
  ],
  badLink: [
    "This link has a part that cannot be used (%1), so the usual setting stands in for it.",
    "链接中有无法使用的部分（%1），已改用默认设置。",
  ],
  problem: ["%1.", "无法处理：%1。"],
  working: ["Working…", "计算中…"],
  cancel: ["Cancel", "取消"],
  cancelled: ["Cancelled.", "已取消。"],

  rules: ["Rules", "规则"],
  classic: ["Brackets and fractions", "可用括号和分数"],
  whole: ["Brackets, whole numbers", "可用括号，只能整除"],
  flat: ["No brackets, drop remainders", "不用括号，除法舍去余数"],
  chain: ["Left to right, drop remainders", "从左到右，除法舍去余数"],
  "no-div": ["only + − ×", "只用 + − ×"],
  "add-sub": ["only + −", "只用 + −"],
  some: ["cards may be left", "牌可以不用完"],
  target: ["Target", "目标数"],
  level: ["Level", "难度"],
  any: ["Any", "不限"],
  easy: ["Easy", "简单"],
  medium: ["Medium", "中等"],
  hard: ["Hard", "困难"],

  cards: ["Cards", "牌"],
  clear: ["Clear", "清空"],
  typeCards: [
    "Type or tap 2 to 8 cards, such as 3 3 8 8.",
    "输入或点选 2 到 8 张牌，例如 3 3 8 8。",
  ],
  oneSolution: ["1 solution", "1 种解法"],
  solutions: ["%1 solutions", "%1 种解法"],
  difficulty: ["difficulty %1", "难度 %1"],
  noSolution: ["These cards cannot make %1.", "这些牌算不出 %1。"],
  nearest: ["The nearest is %1.", "最接近的是 %1。"],
  more: ["Show more", "显示更多"],
  strip: [
    "These cards make %1 of the targets from 1 to 1000",
    "这些牌能算出 1 到 1000 中的 %1 个数",
  ],
  answer: [
    "Check your answer, whole or in steps",
    "检查你的答案（算式或分步）",
  ],
  correct: ["Correct!", "正确！"],
  wrong: ["Not yet: %1.", "还不对：%1。"],
  atStep: ["step %1: %2", "第 %1 步：%2"],

  game: ["Game", "玩法"],
  countdown: ["Countdown: six tiles", "Countdown：六个数"],
  mode: ["Mode", "模式"],
  practice: ["Ten hands", "十道题"],
  clock: ["Against the clock", "限时挑战"],
  daily: ["Today's hand", "每日一题"],
  make: ["Make %1", "算出 %1"],
  handOf: ["Hand %1 of %2", "第 %1 题，共 %2 题"],
  timeLeft: ["%1 left", "剩余 %1"],
  points: ["%1 points", "%1 分"],
  howTo: [
    "Tap a number, an operator and another number.",
    "依次点一个数、一个运算符、另一个数。",
  ],
  keys: [
    "Keys: 1 to 6 pick a card by its place, + - * / an operator, U undo, H hint, N next.",
    "键盘：1 到 6 按位置选牌，+ - * / 选运算符，U 撤销，H 提示，N 下一题。",
  ],
  operator: ["Operator", "运算符"],
  plus: ["plus", "加"],
  minus: ["minus", "减"],
  times: ["times", "乘"],
  over: ["divided by", "除以"],
  undo: ["Undo", "撤销"],
  hint: ["Hint", "提示"],
  next: ["Next hand", "下一题"],
  again: ["New game", "新游戏"],
  share: ["Link for a friend", "分享给朋友"],
  copied: ["This link gives the same hands: %1", "此链接会发出同样的牌：%1"],
  left: ["Left: %1", "剩下：%1"],
  scored: ["Correct! %1 points.", "正确！得 %1 分。"],
  lost: [
    "These numbers cannot make %1. Undo a step.",
    "这些数算不出 %1，请撤销一步。",
  ],
  won: ["You have %1.", "已经有 %1 了。"],
  oneStep: ["One step makes %1.", "再一步就能算出 %1。"],
  fraction: ["You will need a fraction.", "需要用到分数。"],
  reach: ["Try to reach %2.", "试着凑出 %2。"],
  shown: ["One way: %1", "一种解法：%1"],
  finished: [
    "Finished: %1 solved, for %2 points.",
    "结束：解出 %1 题，得 %2 分。",
  ],
  record: [
    "In all: %1 solved, %2 points. Best against the clock: %3.",
    "累计解出 %1 题，共 %2 分。限时最佳：%3。",
  ],
  dailyDone: ["Today's hand is solved.", "今天的题已完成。"],

  title: ["Title", "标题"],
  size: ["Cards in a hand", "每题牌数"],
  maxCard: ["Highest card", "最大点数"],
  hands: ["Hands on a sheet", "每份题数"],
  sheets: ["Sheets", "份数"],
  seed: ["Set number", "题组编号"],
  ramp: ["From easy to hard", "由易到难"],
  allSolutions: ["All solutions on the key", "答案列出全部解法"],
  exclude: ["Hands to leave out, one a line", "要排除的牌，每行一组"],
  shuffle: ["Other hands", "换一批"],
  print: ["Print", "打印"],
  preview: ["Preview", "预览"],
  dealt: ["%1 hands, none of them twice.", "共 %1 题，互不重复。"],
  tooFew: ["Only %1 such hands exist.", "符合条件的题只有 %1 道。"],
} as const;

// The library words its causes (check/cause.h) in English itself.
const CHINESE_CAUSES: Record<string, string> = {
  SOLVABLE: "这组牌有解",
  EMPTY: "答案是空的",
  NEVER_CLOSED: "有括号没有闭合",
  NEVER_OPENED: "多了一个右括号",
  NUMBERS_TOUCH: "两个数之间需要运算符",
  NOT_IN_GAME: "牌与牌之间只能用 + − × ÷",
  BRACKETS: "这种规则不能用括号",
  OPERATOR: "这种规则不能用这个运算符",
  REMAINDER: "%1 不能整除",
  TOO_MANY_NUMBERS: "答案用了 %1 个数，但只有 %2 张牌",
  UNUSED: "没用到的牌：%1",
  EXTRA: "多出来的数：%2",
  UNUSED_AND_EXTRA: "没用到的牌：%1；多出来的数：%2",
  ZERO_DIVISOR: "%1 的除数是 0",
  VALUE: "结果是 %1，不是 %2",
  NOT_IN_HAND: "没有 %1 可用，现有的数是 %2",
  USED_TWICE: "%1 用多了，现有的数是 %2",
  UNFINISHED: "还剩下 %1，每个数都要用到",
  FALSE_VALUE: "%1 等于 %2，不是 %3",
  FALSE_LIST: "剩下的数是 %1，不是 %2",
};
const CHINESE_UNREADABLE = "看不懂这个算式";

export type Word = keyof typeof STRINGS;
type Detail = string | number;

export const isChinese = (): boolean => document.documentElement.lang !== "en";

const filled = (text: string, details: Detail[]) =>
  text.replace(/%(\d)/g, (_, place) => String(details[Number(place) - 1]));

export const say = (word: Word, ...details: Detail[]): string =>
  filled(STRINGS[word][isChinese() ? 1 : 0], details);

export function sayVerdict(found: Judgement, step = found.step): string {
  if (found.verdict === "correct") return say("correct");
  const cause = isChinese()
    ? filled(CHINESE_CAUSES[found.cause] ?? CHINESE_UNREADABLE, found.details)
    : found.reason;
  return say("wrong", step ? say("atStep", step, cause) : cause);
}

/** `data-say` names an element's words, with colons between several; `data-label` its label. */
export function translate(): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-say]"))
    element.textContent = (element.dataset.say?.split(":") as Word[])
      .map((word) => say(word))
      .join(" · ");
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]"))
    element.setAttribute("aria-label", say(element.dataset.label as Word));
}
