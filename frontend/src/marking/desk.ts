/** The marking queue's state: whose work is open, and what has been said about it. */

import { batch, computed, signal } from "@preact/signals";
import type {
  HistoryStep,
  MarkingSheet,
  PhraseList,
  QueueSetup,
  RemarkView,
  ReviewView,
  ShownWork,
} from "../api/generated/classrooms";
import { newUuid, RequestError, request } from "../api/http";
import { t } from "../i18n";
import { type Change, Outbox } from "./outbox";
import type { Shelf } from "./shelf";

export type MarkingState = ReviewView["state"];

export const isWaiting = (state: MarkingState) => ["waiting", "again", "begun"].includes(state);
const needsLook = (state: MarkingState) => isWaiting(state) || state === "unmarked";

export class Desk {
  readonly outbox: Outbox;
  readonly phrases;
  readonly studentId = signal(0);
  readonly sheet = signal<MarkingSheet | null>(null);
  readonly step = signal<HistoryStep | null>(null);
  readonly work = signal<ShownWork | null>(null);
  /** The number of the line or block that the next comment is pinned to. */
  readonly place = signal<number | null>(null);
  readonly placeCount = signal(0);
  /** The criterion that a digit marks. */
  readonly criterion = signal(0);
  readonly draft = signal("");
  readonly notice = signal("");
  readonly loadTrouble = signal("");
  private readonly known;
  private readonly reviews = signal(new Map<number, ReviewView>());
  private loads = 0;

  readonly students = computed(() =>
    this.known.value.map((one) => {
      const isDone = this.unsent(one.id).some(({ kind }) => kind === "done");
      return isDone ? { ...one, state: "marked" as const } : one;
    }),
  );

  /** What the server holds, with this browser's unsent changes laid over it. */
  readonly review = computed(() => {
    const stored = this.reviews.value.get(this.studentId.value);
    return stored && this.sheet.value && this.unsent(this.studentId.value).reduce(changed, stored);
  });

  constructor(
    readonly setup: QueueSetup,
    private readonly shelf: Shelf,
  ) {
    this.known = signal(setup.students);
    this.phrases = signal(setup.phrases);
    this.outbox = new Outbox(setup.path, shelf, {
      taken: ({ student }, review) => this.learn(student, review),
      refused: ({ student, change }, why) => void this.recover(student, change, why),
    });
  }

  start(wanted: number): void {
    const { students } = this.setup;
    const first =
      students.find(({ id }) => id === wanted) ??
      students.find(({ state }) => needsLook(state)) ??
      students[0];
    if (first) void this.open(first.id);
  }

  async open(id: number): Promise<void> {
    batch(() => {
      this.studentId.value = id;
      this.sheet.value = this.step.value = this.work.value = this.place.value = null;
      this.criterion.value = 0;
      this.draft.value = this.shelf.get<string>(`draft.${id}`) ?? "";
    });
    history.replaceState(null, "", `#${id}`);
    const sheet = await this.load<MarkingSheet>(`${id}`);
    if (!sheet) return;
    this.learn(id, sheet.review);
    this.sheet.value = sheet;
    const steps = sheet.challenges.flatMap((challenge) => challenge.steps);
    const isAgain = sheet.review.state === "again";
    const first =
      steps.find((step) => (isAgain ? step.id === sheet.newestAttempt : step.counts)) ??
      steps.find(({ kind }) => kind === "attempt") ??
      steps[0];
    if (first) await this.show(first);
  }

  async show(step: HistoryStep, place: number | null = null): Promise<void> {
    this.place.value = place;
    if (step === this.step.value && this.work.value) return;
    this.step.value = step;
    this.work.value = null;
    const work = await this.load<ShownWork>(`${this.studentId.value}/${step.kind}/${step.id}`);
    if (work) this.work.value = work;
  }

  retry(): void {
    void (this.step.value ? this.show(this.step.value) : this.open(this.studentId.value));
  }

  get steps(): HistoryStep[] {
    return this.sheet.value?.challenges.flatMap(({ steps }) => steps) ?? [];
  }

  moveStudent(by: number): void {
    const students = this.students.value;
    const next = students[students.findIndex(({ id }) => id === this.studentId.value) + by];
    if (next) void this.open(next.id);
  }

  moveStep(by: number): void {
    const next = this.steps[this.steps.indexOf(this.step.value as HistoryStep) + by];
    if (next) void this.show(next);
  }

  movePlace(by: number): void {
    if (this.step.value?.kind !== "attempt") return;
    this.place.value = Math.min((this.place.value ?? 0) + by, this.placeCount.value);
    if (this.place.value < 1) this.place.value = null;
  }

  choose(criterionIndex: number, levelIndex: number): void {
    const { rubric } = this.setup;
    const criterion = rubric?.criteria[criterionIndex]?.key;
    const level = rubric?.levels[levelIndex]?.key;
    if (!rubric || !criterion || !level || !this.review.value) return;
    const seen = this.review.value.levels[criterion] ?? null;
    this.post({ kind: "level", criterion, level, seen });
    this.criterion.value = (criterionIndex + 1) % rubric.criteria.length;
  }

  type(text: string): void {
    this.draft.value = text;
    const key = `draft.${this.studentId.value}`;
    if (text) this.shelf.put(key, text);
    else this.shelf.remove(key);
  }

  addRemark(text = this.draft.value): void {
    if (text.trim()) {
      const [place, attempt] = [this.place.value, this.step.value?.id];
      const isLine = this.work.value?.program?.python !== undefined;
      this.post({ kind: "remark", id: newUuid(), text, ...(place && { place, attempt, isLine }) });
      this.place.value = null;
    }
    this.type("");
  }

  removeRemark({ id }: RemarkView): void {
    this.post({ kind: "removal", id });
  }

  /** Takes it back into the box, with its pin. */
  editRemark(remark: RemarkView): void {
    this.addRemark();
    this.type(remark.text);
    this.showRemark(remark);
    this.removeRemark(remark);
  }

  showRemark({ attempt, line, block }: RemarkView): void {
    const step = this.steps.find(({ id }) => id === attempt);
    if (step) void this.show(step, line ?? block);
  }

  finish(): void {
    const [review, sheet] = [this.review.value, this.sheet.value];
    if (!review || !sheet) return;
    const open = this.setup.rubric?.criteria.findIndex(({ key }) => !review.levels[key]) ?? -1;
    if (open >= 0) {
      this.criterion.value = open;
      this.notice.value = t("Choose a level for every criterion first.");
      return;
    }
    this.addRemark();
    this.post({ kind: "done", newest: sheet.newestAttempt });
    const students = this.students.value;
    const here = students.findIndex(({ id }) => id === this.studentId.value);
    const onwards = [...students.slice(here + 1), ...students.slice(0, here)];
    const next = onwards.find(({ state }) => needsLook(state));
    if (next) void this.open(next.id);
  }

  async changeBank(method: string, path: string, body?: unknown): Promise<void> {
    try {
      this.phrases.value = (await request<PhraseList>(method, path, body)).items;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      this.notice.value = error.message;
    }
  }

  private post(change: Change): void {
    this.notice.value = "";
    this.outbox.post(this.studentId.value, change);
  }

  private unsent(student: number): Change[] {
    const letters = this.outbox.letters.value.filter((letter) => letter.student === student);
    return letters.map(({ change }) => change);
  }

  private learn(student: number, review: ReviewView): void {
    this.reviews.value = new Map(this.reviews.value).set(student, review);
    this.known.value = this.known.value.map((one) =>
      one.id === student ? { ...one, state: review.state } : one,
    );
  }

  /** Says why, gives refused words back to their box, and shows what is stored now. */
  private async recover(student: number, change: Change, why: string): Promise<void> {
    const name = this.known.value.find(({ id }) => id === student)?.name ?? "";
    this.notice.value = `${name}: ${why}`;
    if (change.kind === "remark") {
      const text = [this.shelf.get(`draft.${student}`), change.text].filter(Boolean).join("\n");
      if (student === this.studentId.value) this.type(text);
      else this.shelf.put(`draft.${student}`, text);
    }
    const sheet = request<MarkingSheet>("GET", `${this.setup.path}/${student}`);
    await sheet.then(({ review }) => this.learn(student, review)).catch(() => {});
  }

  /** Null if it failed, or if something else has been asked for since. */
  private async load<T>(path: string): Promise<T | null> {
    const turn = ++this.loads;
    this.loadTrouble.value = "";
    try {
      const answer = await request<T>("GET", `${this.setup.path}/${path}`);
      return turn === this.loads ? answer : null;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (turn === this.loads) this.loadTrouble.value = error.message;
      return null;
    }
  }
}

function changed(review: ReviewView, change: Change): ReviewView {
  if (change.kind === "done") return review;
  if (change.kind === "level") {
    return { ...review, levels: { ...review.levels, [change.criterion]: change.level } };
  }
  const remarks = review.remarks.filter(({ id }) => id !== change.id);
  if (change.kind === "remark") {
    const { id, text, attempt = null, place = null, isLine } = change;
    const own = { author: "", isMine: true, isReleased: false };
    const [line, block] = isLine ? [place, null] : [null, place];
    remarks.push({ id, text, attempt, line, block, ...own });
  }
  return { ...review, remarks };
}
