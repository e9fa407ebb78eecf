/** Generated from the Python types by `python -m kabaler_edition.sphinx.widget.typescript`. Do not edit. */

export type Words = string;

export interface Boundary {
  Answers: Answers;
  Failure: Failure;
  Opening: Opening;
  Requests: Requests;
}
export interface Answers {
  "advice.hint": Hinted;
  "advice.search": Slice;
  "advice.stop": Slice;
  "deal-on": Shown;
  explain: Failure;
  finish: Shown;
  open: Shown;
  play: Shown;
  proceed: Shown;
  record: Recorded;
  redo: Shown;
  rewind: Shown;
  rules: Rules;
  "seats.computer": Shown;
  "seats.log": Log;
  "seats.look": Shown;
  start: Started;
  "tricks.answer": Shown;
  "tricks.cut": CutPack;
  "tricks.lesson": Frames;
  "tricks.sit": Shown;
  undo: Shown;
}
export interface Hinted {
  hint: Hint | null;
}
export interface Hint {
  move: string;
  what: Words;
  why: Words;
}
/**
 * How far a search has come, or what it found. With neither, no search is under way.
 */
export interface Slice {
  answer?: Finding;
  progress?: number;
}
/**
 * `winnable` finds a `verdict` and `moves`; `standstill`, `stuck`; `back`, `played` and `proved`; `deal`, one.
 */
export interface Finding {
  deal?: number | null;
  moves?: string[];
  played?: number | null;
  proved?: boolean;
  stuck?: boolean;
  verdict?: "lost" | "unknown" | "won";
}
/**
 * The reply to any request that may have changed the position.
 */
export interface Shown {
  game: Snapshot;
}
/**
 * Everything that the browser needs to show a position and to keep it.
 */
export interface Snapshot {
  canFinish: boolean;
  canRedo: boolean;
  canUndo: boolean;
  deal: number | null;
  dealOn: Words | null;
  drags: Drag[];
  due: ("forced" | "safe")[];
  first: Words | null;
  line: string;
  link: string;
  lit: Lit[];
  mover?: number;
  pack: string | null;
  picture: Picture;
  played: number;
  slots: {
    [k: string]: "left" | "middle" | "right" | "row";
  };
  steps: number[];
  taps: Tap[];
  upright: Upright | null;
  variants: string[];
  view: View;
}
/**
 * The card at `index` of `pile` carried to `target`, `alone` or with those on it. Its `moves` are one step.
 *
 * The target is "" for the bare table, where a pile is not drawn until it has a card.
 */
export interface Drag {
  alone: boolean;
  index: number;
  moves: string[];
  pile: string;
  target: string;
}
/**
 * A pile that a message speaks of. If the message calls it by a number, that is its `tag`.
 */
export interface Lit {
  pile: string;
  tag: string;
}
export interface Picture {
  cards: DrawnCard[];
  counts: Count[];
}
/**
 * `key` follows a face-up card wherever it goes. A `buried` card is wholly covered.
 */
export interface DrawnCard {
  angle: number;
  art: [string, number, number][];
  buried: boolean;
  index: number;
  ink: string;
  key: string;
  pile: string;
  x: number;
  y: number;
}
export interface Count {
  count: number;
  pile: string;
  x: number;
  y: number;
}
/**
 * A tap on the card at `index`, or with no index anywhere on the pile, which gives a command.
 *
 * It acts "at-once", or at the "second" tap if there is a choice, or "asks" first if cards that can still be moved
 * would be gathered. `target` is where the card goes.
 */
export interface Tap {
  acts: "asks" | "at-once" | "second";
  index: number | null;
  moves: string[];
  pile: string;
  target: string | null;
}
/**
 * `lies` has x, y and a stretch for each pile of the view. The stretch multiplies the length of its fan.
 *
 * A pile that is `turned`, wound or overlapped looks different. Those are given whole, and `picture` draws them alone.
 */
export interface Upright {
  captions: CaptionView[];
  height: number;
  lies: [number, number, number][];
  phone_only: boolean;
  picture: Picture;
  turned: PileView[];
  width: number;
}
export interface CaptionView {
  text: Words;
  x: number;
  y: number;
}
export interface PileView {
  angle: number;
  cards: CardView[];
  fan: number[];
  id: string;
  mark: string;
  name: Words;
  role: string;
  x: number;
  y: number;
}
/**
 * A face-down card has a place and nothing else. `id` tells two identical cards apart.
 */
export interface CardView {
  card?: string;
  id?: string;
  x: number;
  y: number;
}
export interface View {
  captions: CaptionView[];
  ending: Words | null;
  facts: Fact[];
  height: number;
  last: Words | null;
  moves: MoveView[];
  piles: PileView[];
  prompt: Words | null;
  scene: Scene;
  seat: number;
  seats: Words[];
  slug: string;
  status: "drawn" | "lost" | "playing" | "won";
  turn: number[];
  width: number;
  winners: number[];
}
export interface Fact {
  label: Words;
  value: Words;
}
/**
 * A lay or a pair has `source`, `index` (from the bottom) and `target`. A command has `word` and `label`.
 */
export interface MoveView {
  gesture: "command" | "lay" | "pair";
  index?: number;
  label?: Words;
  move: string;
  pile?: string;
  plucks?: boolean;
  seat: number;
  source?: string;
  target?: string;
  word?: string;
}
export interface Scene {
  bank?: Ledger;
  card?: string | null;
  changed?: boolean;
  columns?: number[];
  count?: number | null;
  counted?: number | null;
  cover?: number | null;
  cut?: number | null;
  depth?: number;
  depths?: {
    [k: string]: number;
  };
  down?: number | null;
  drawn?: string[];
  due?: string[];
  edges?: number[];
  fancy?: string[];
  fitting?: string[];
  found?: number | null;
  front?: string;
  half?: Heart;
  height?: number | null;
  held?: number[] | boolean;
  laid?: number[];
  letters?: string;
  lifted?: Heart | boolean;
  margins?: number[][];
  named?: number | null;
  next?: string;
  options?: {
    [k: string]: number;
  };
  overhang?: number;
  pack?: "french" | "german";
  prepared?: Heart[];
  produced?: Heart;
  race?: boolean;
  rows?: number | null;
  sheet?: Sheet;
  shown?: number[] | number | null;
  shuffled?: boolean;
  shuffles?: number;
  spoilers?: string[];
  star?: number;
  step?: number;
  struck?: boolean;
  thumb?: number | null;
  turn?: number | null;
  turned?: boolean;
  twirled?: boolean;
  whim?: number;
}
export interface Ledger {
  banker: number;
  over: boolean;
  seats: Account[];
  target: number;
}
export interface Account {
  gain: number;
  points: number | null;
  purse: number;
  soft: boolean;
  stake: number;
}
/**
 * A card of Det magiske slag, as much of it as can be seen.
 */
export interface Heart {
  index: number | null;
  pips: [number, number][];
}
export interface Sheet {
  deals: Tally[][];
  game: number | null;
  now: Tally[] | null;
}
export interface Tally {
  hand: number;
  total?: number;
  up: number;
}
/**
 * What any request may get instead of its reply. A new worker has `noGame`, and must be sent `open` first.
 */
export interface Failure {
  noGame?: boolean;
  problem?: Problem;
  refusal?: Refusal;
}
/**
 * Bad input other than a move. `valid` is the part of a damaged record that can still be opened.
 */
export interface Problem {
  text: Words;
  valid?: Address;
}
export interface Address {
  link: string;
  page: string;
  slug: string;
  title: string;
}
/**
 * `text` is the reason. `ruling` stands in for the author's words where the editor supplied the rule.
 */
export interface Refusal {
  cites: string[];
  lit?: Lit[];
  rule: number | null;
  ruling?: Words;
  text: Words;
}
export interface Recorded {
  record: string;
}
export interface Rules {
  rules: StatementView[];
}
/**
 * `editorial` is true if any clause is the editor's. The texts of the clauses add up to `text`.
 */
export interface StatementView {
  cites: string[];
  clauses: ClauseView[];
  editorial: boolean;
  part: "aim" | "end" | "layout" | "play";
  text: Words;
}
export interface ClauseView {
  cites: string[];
  editorial: boolean;
  text: Words;
}
/**
 * The latest turn comes first.
 */
export interface Log {
  turns: Turn[];
}
/**
 * What one seat did before another moved.
 */
export interface Turn {
  seat: number;
  told: Words[];
}
/**
 * `doubt` says that a typed pack looks like a board.
 */
export interface Started {
  doubt?: Words;
  game: Snapshot;
}
export interface CutPack {
  pack: string;
}
export interface Frames {
  frames: Frame[];
}
/**
 * One step of a lesson, with every card face up, and the rules that the step follows.
 */
export interface Frame {
  cites: string[];
  editorial: boolean;
  rule: number;
  text: Words;
  view: View;
  word: string;
}
/**
 * `winnable` lists some deals that are known to come out under the edition's rules.
 *
 * `board` is the first deal typed a pile to a line, if the game can be started from such a text.
 */
export interface Opening {
  board: string | null;
  choices: ReadingView[][];
  example: ExampleView | null;
  game: Snapshot;
  kind: "patience" | "seats" | "trick";
  slug: string;
  title: string;
  topics: Words[];
  winnable: WinnableDeal[];
}
export interface ReadingView {
  id: string;
  name: Words;
  standing: Words;
}
export interface ExampleView {
  pack: string;
  setup: string[];
  steps: ExampleStep[];
  variants: string[];
}
export interface ExampleStep {
  cites: string[];
  move: string;
}
/**
 * `fair` is whether the fair player wins it, and `line` is a way to win, for `advice.search`.
 */
export interface WinnableDeal {
  deal: number;
  fair: boolean;
  line: string;
}
export interface Requests {
  "advice.hint": AdviceHintRequest;
  "advice.search": AdviceSearchRequest;
  "advice.stop": AdviceStopRequest;
  "deal-on": DealOnRequest;
  explain: ExplainRequest;
  finish: FinishRequest;
  open: OpenRequest;
  play: PlayRequest;
  proceed: ProceedRequest;
  record: RecordRequest;
  redo: RedoRequest;
  rewind: RewindRequest;
  rules: RulesRequest;
  "seats.computer": SeatsComputerRequest;
  "seats.log": SeatsLogRequest;
  "seats.look": SeatsLookRequest;
  start: StartRequest;
  "tricks.answer": TricksAnswerRequest;
  "tricks.cut": TricksCutRequest;
  "tricks.lesson": TricksLessonRequest;
  "tricks.sit": TricksSitRequest;
  undo: UndoRequest;
}
export interface AdviceHintRequest {}
export interface AdviceSearchRequest {
  begin?: ("back" | "deal" | "standstill" | "winnable") | null;
  line?: string;
}
export interface AdviceStopRequest {}
export interface DealOnRequest {}
export interface ExplainRequest {
  depth?: number;
  source?: string;
  target?: string;
}
export interface FinishRequest {}
export interface OpenRequest {
  played?: number | null;
  record: string;
  seat?: number;
  slug: string;
  steps?: number[];
}
export interface PlayRequest {
  move: string;
  rest?: string[];
}
export interface ProceedRequest {
  aids: ("forced" | "safe")[];
}
export interface RecordRequest {}
export interface RedoRequest {}
export interface RewindRequest {
  played: number;
}
export interface RulesRequest {}
export interface SeatsComputerRequest {}
export interface SeatsLogRequest {}
export interface SeatsLookRequest {
  seat?: number | null;
}
export interface StartRequest {
  board?: string | null;
  deal?: number | string | null;
  moves?: string[];
  pack?: string | null;
  slug: string;
  variants?: string[];
}
export interface TricksAnswerRequest {}
export interface TricksCutRequest {
  depth: number;
}
export interface TricksLessonRequest {
  deal?: number | null;
  moves?: string[];
  pack?: string | null;
}
export interface TricksSitRequest {
  seat: number;
}
export interface UndoRequest {}
