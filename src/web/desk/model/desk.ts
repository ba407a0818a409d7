// The desk's state. It shows only what the server has answered, so "Saved" means on disk.
import { computed, signal } from "@preact/signals";
import { Mutex } from "async-mutex";
import type { Order } from "../../../components/ClassTable.tsx";
import type { Change } from "../../../grading/decisions.ts";
import type { ClassView, StudentRow, StudentView } from "../../../grading/desk/views.ts";
import type { SourceLine } from "../../../text/crash.ts";
import { messageOf } from "../../../text/error.ts";
import { isSameGrader } from "../../../text/words.ts";
import { Drafts } from "./drafts.ts";
import { type Filter, filtered, phrasesIn, sorted } from "./list.ts";
import { addressOf, type Route, routeAt } from "./route.ts";
import { ask, studentPath } from "./server.ts";

/** What the server adds to each view. */
interface WithNotices {
  readonly notices: readonly string[];
  readonly changedTotals?: readonly string[];
}

export class Desk {
  readonly route = signal<Route>({ view: "loading", keys: [] });
  readonly class = signal<ClassView | undefined>(undefined);
  readonly students = signal<ReadonlyMap<string, StudentView>>(new Map());
  readonly notices = signal<readonly string[]>([]);
  /** What this tab's latest change did to a finished total. */
  readonly changedTotals = signal<readonly string[]>([]);
  readonly problem = signal("");
  readonly drafts = new Drafts();
  /** How many changes are on their way, and whether the last one arrived. */
  readonly sending = signal(0);
  readonly hasSaved = signal(false);
  /** The students whose fixed copy is being checked. */
  readonly checking = signal<readonly string[]>([]);

  /** Whether another student is on the way to the screen. */
  readonly isMoving = signal(false);
  /** Whether the grader last graded with items, so that the next student opens on them. */
  usesItems = false;
  /** The place in the source that was last asked for. */
  readonly site = signal<SourceLine | undefined>(undefined);
  readonly isPseudocodeWide = signal(false);
  readonly filter = signal<Filter>({ search: "", onlyToDo: false });
  readonly order = signal<Order>({ by: "Student", isDescending: false });
  readonly rows = computed(() => sorted(this.class.value?.rows ?? [], this.order.value));
  readonly shown = computed(() => filtered(this.rows.value, this.filter.value));
  readonly phrases = computed(() => phrasesIn(this.class.value?.rows ?? []));

  /** One request at a time, so that an older answer never replaces a newer. */
  private readonly turns = new Mutex();

  followAddress(): void {
    // A screen opens only once it is up to date, so that the focus starts in the right place.
    const follow = async (): Promise<void> => {
      const { hash } = location;
      const route = routeAt(hash);
      this.isMoving.value = true;
      await this.attempt(() => this.load(route.view !== "student", route));
      this.route.value = route;
      this.site.value = undefined;
      this.hasSaved.value = false;
      this.changedTotals.value = [];
      this.isMoving.value = hash !== location.hash;
    };
    addEventListener("hashchange", follow);
    // Another tab, a spreadsheet or a check may have been at work meanwhile.
    addEventListener("focus", () => {
      if (this.drafts.all.value.size === 0) this.load(true).catch(() => {});
    });
    addEventListener("beforeunload", (event) => {
      if (this.drafts.all.value.size + this.sending.value > 0) event.preventDefault();
    });
    follow();
  }

  /** For an action that has no place of its own to say what went wrong. */
  async attempt(action: () => Promise<unknown>): Promise<void> {
    try {
      await action();
      this.problem.value = "";
    } catch (error) {
      this.problem.value = messageOf(error);
    }
  }

  decide(key: string, ...changes: Change[]): Promise<void> {
    return this.change(key, "decide", () => ({ changes }));
  }

  /** For a change that builds on the student as they stand when its turn comes. */
  revise(key: string, changeFor: (student: StudentView) => Change): Promise<void> {
    return this.change(key, "decide", (student) => ({ changes: [changeFor(student)] }));
  }

  /** A change to many students. Gives the finished totals that it moved, in words. */
  async changeClass(
    what: "rubric/item" | "rubric/settle" | "split" | "group",
    body: object,
  ): Promise<readonly string[]> {
    let moved: readonly string[] = [];
    await this.saving(async () => {
      try {
        moved = (await ask<Required<WithNotices>>(what, body)).changedTotals;
      } finally {
        await this.fetchShown(this.route.value.view !== "student").catch(() => {});
      }
    });
    return moved;
  }

  /** Changes the desk's copy, and then has it checked. */
  async fix(key: string, how: "edit" | "upload" | "decide", body: object): Promise<void> {
    await this.change(key, how, () => body);
    this.attempt(() => this.checkAgain(key));
  }

  async setUndone(key: string, ids: readonly string[], undone: boolean): Promise<void> {
    await this.change(key, "undo", () => ({ ids, undone }));
    this.attempt(() => this.checkAgain(key));
  }

  /** Keeps or drops one decision that is in question. */
  async settle(key: string, id: string, keep: boolean): Promise<void> {
    await this.change(key, "settle", () => ({ id, keep }));
    this.attempt(() => this.checkAgain(key));
  }

  async checkAgain(key: string): Promise<void> {
    if (!this.students.value.get(key)?.awaitsCheck || this.checking.value.includes(key)) return;
    this.checking.value = [...this.checking.value, key];
    const told = this.changedTotals.value;
    try {
      await ask(studentPath(key, "check"), {}); // It takes seconds, and must not hold up the grading.
      await this.turns.runExclusive(() => this.fetch(key));
      const { total, outOf } = (this.students.value.get(key) as StudentView).grade;
      if (told.length > 0 && told === this.changedTotals.value)
        this.changedTotals.value = [
          ...told,
          `Since then it was checked: ${total ?? "?"} of ${outOf}.`,
        ];
    } finally {
      this.checking.value = this.checking.value.filter((other) => other !== key);
    }
  }

  async dismissNotices(): Promise<void> {
    this.notices.value = await ask("dismiss", { seen: this.notices.value });
  }

  /** The nearest student in the list's order who is shown and `fits`, going around at the end. */
  neighbor(
    key: string,
    step: 1 | -1,
    fits: (row: StudentRow) => boolean = () => true,
  ): StudentRow | undefined {
    const rows = step > 0 ? this.rows.value : this.rows.value.toReversed();
    const at = rows.findIndex((row) => row.key === key);
    const shown = new Set(this.shown.value);
    const others = [...rows.slice(at + 1), ...rows.slice(0, Math.max(at, 0))];
    return others.find((row) => shown.has(row) && fits(row));
  }

  show(site: SourceLine): void {
    this.site.value = { ...site };
  }

  open(address: string): void {
    this.isMoving.value = location.hash !== address;
    location.hash = address;
  }

  /** Saves this student's fields, and opens the next who needs a grader, or else the list. */
  async goOn(key: string): Promise<void> {
    this.isMoving.value = true;
    const own = [...this.drafts.all.value].filter(([id]) => id.startsWith(`${key} field `));
    const saved = await Promise.all(own.map(([id]) => this.drafts.commit(id)));
    await this.turns.runExclusive(() => {});
    const next = this.neighbor(key, 1, (row) => row.toDo.length > 0);
    if (saved.every(Boolean)) this.open(next ? addressOf("student", next.key) : addressOf(""));
    else this.isMoving.value = false;
  }

  private load(withClass: boolean, route?: Route): Promise<void> {
    return this.turns.runExclusive(() => this.fetchShown(withClass, route));
  }

  private async fetchShown(withClass: boolean, { view, keys } = this.route.value): Promise<void> {
    if (withClass || !this.class.value) {
      const answer = await ask<ClassView & WithNotices>("class");
      const hasOwn = answer.rows.some(({ grader }) => isSameGrader(grader, answer.me));
      if (hasOwn && !this.class.value)
        this.filter.value = { ...this.filter.value, grader: answer.me };
      [this.class.value, this.notices.value] = [answer, answer.notices];
    }
    for (const key of view === "group" ? [] : keys) await this.fetch(key);
  }

  /** Tells the server what this tab was showing, so that it writes over no other tab's work. */
  change(key: string, what: string, bodyFor: (student: StudentView) => object): Promise<void> {
    const { seen: shown } = this.students.value.get(key) as StudentView;
    return this.saving(async () => {
      const student = this.students.value.get(key) as StudentView;
      // This tab's own earlier changes count as seen. Another attempt that came meanwhile does not.
      const { latest, attempt } = student.seen;
      const seen = attempt === shown.attempt ? student.seen : { ...shown, latest };
      try {
        this.hold(await ask(studentPath(key, what), { ...bodyFor(student), seen }));
      } catch (error) {
        await this.fetch(key).catch(() => {});
        throw error;
      }
    });
  }

  private saving(request: () => Promise<void>): Promise<void> {
    this.sending.value++;
    this.changedTotals.value = [];
    return this.turns.runExclusive(async () => {
      this.hasSaved.value = false;
      try {
        await request();
        this.hasSaved.value = true;
      } finally {
        this.sending.value--;
      }
    });
  }

  private async fetch(key: string): Promise<void> {
    this.hold(await ask(studentPath(key)));
  }

  private hold(student: StudentView & WithNotices): void {
    const { row, notices, changedTotals = [] } = student;
    if (changedTotals.length > 0) this.changedTotals.value = changedTotals;
    const view = this.class.value as ClassView;
    this.students.value = new Map(this.students.value).set(row.key, student);
    this.class.value = {
      ...view,
      rows: view.rows.map((other) => (other.key === row.key ? row : other)),
    };
    this.notices.value = notices;
  }
}
