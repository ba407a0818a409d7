// The desk's state. It shows only what the server has answered, so "Saved" means on disk.
import { computed, signal } from "@preact/signals";
import type { Order } from "../../../components/ClassTable.tsx";
import type { Change } from "../../../grading/decisions.ts";
import type { ClassView, StudentRow, StudentView } from "../../../grading/desk/views.ts";
import { messageOf } from "../../../text/error.ts";
import { Drafts } from "./drafts.ts";
import { type Filter, filtered, phrasesIn, sorted } from "./list.ts";
import { ask, studentPath } from "./server.ts";

interface Route {
  readonly view: string;
  /** The students that it is about. */
  readonly keys: readonly string[];
}

/** What the server adds to each view. */
interface WithNotices {
  readonly notices: readonly string[];
  readonly changedTotals?: readonly string[];
}

export function addressOf(view: "" | "student" | "pairs" | "export", ...keys: string[]): string {
  return `#/${[view, ...keys].map(encodeURIComponent).join("/")}`;
}

export class Desk {
  readonly route = signal<Route>({ view: "", keys: [] });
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

  readonly isPseudocodeWide = signal(false);
  readonly filter = signal<Filter>({ search: "", onlyToDo: false });
  readonly order = signal<Order>({ by: "Student", isDescending: false });
  readonly rows = computed(() => sorted(this.class.value?.rows ?? [], this.order.value));
  readonly shown = computed(() => filtered(this.rows.value, this.filter.value));
  readonly phrases = computed(() => phrasesIn(this.class.value?.rows ?? []));

  private queue: Promise<unknown> = Promise.resolve();

  followAddress(): void {
    const follow = (): void => {
      const [view = "", ...keys] = location.hash.slice(2).split("/").map(decodeURIComponent);
      this.route.value = { view, keys };
      this.hasSaved.value = false;
      this.changedTotals.value = [];
      this.attempt(() => this.load(view !== "student"));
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
    try {
      await ask(studentPath(key, "check"), {}); // It takes seconds, and must not hold up the grading.
      await this.inTurn(() => this.fetch(key));
    } finally {
      this.checking.value = this.checking.value.filter((other) => other !== key);
    }
  }

  async dismissNotices(): Promise<void> {
    await ask("dismiss", {});
    this.notices.value = [];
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

  /** Saves this student's fields, and opens the next who needs a grader, or else the list. */
  async goOn(key: string): Promise<void> {
    const own = [...this.drafts.all.value].filter(([id]) => id.startsWith(`${key} field `));
    const saved = await Promise.all(own.map(([id]) => this.drafts.commit(id)));
    if (!saved.every(Boolean)) return;
    const next = this.neighbor(key, 1, (row) => row.toDo.length > 0);
    location.hash = next ? addressOf("student", next.key) : addressOf("");
  }

  private load(withClass: boolean): Promise<void> {
    return this.inTurn(async () => {
      if (withClass || !this.class.value) {
        const answer = await ask<ClassView & WithNotices>("class");
        [this.class.value, this.notices.value] = [answer, answer.notices];
      }
      for (const key of this.route.value.keys) await this.fetch(key);
    });
  }

  /** Tells the server what this tab was showing, so that it writes over no other tab's work. */
  private async change(
    key: string,
    what: string,
    bodyFor: (student: StudentView) => object,
  ): Promise<void> {
    const { seen: shown } = this.students.value.get(key) as StudentView;
    this.sending.value++;
    this.changedTotals.value = [];
    this.hasSaved.value = false;
    await this.inTurn(async () => {
      const student = this.students.value.get(key) as StudentView;
      // This tab's own earlier changes count as seen. Another attempt that came meanwhile does not.
      const { latest, attempt } = student.seen;
      const seen = attempt === shown.attempt ? student.seen : { ...shown, latest };
      try {
        this.hold(await ask(studentPath(key, what), { ...bodyFor(student), seen }));
        this.hasSaved.value = true;
      } catch (error) {
        this.hasSaved.value = false;
        await this.fetch(key).catch(() => {});
        throw error;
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

  /** One request at a time, so that an older answer never replaces a newer. */
  private inTurn(request: () => Promise<void>): Promise<void> {
    const turn = this.queue.then(request);
    this.queue = turn.catch(() => {});
    return turn;
  }
}
