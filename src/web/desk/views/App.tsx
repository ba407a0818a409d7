import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { count } from "../../../text/numbers.ts";
import { Button, Problem } from "../../views/controls.tsx";
import type { Desk } from "../model/desk.ts";
import { addressOf } from "../model/route.ts";
import { Export } from "./Export.tsx";
import { Graders } from "./Graders.tsx";
import { Group } from "./Group.tsx";
import { Similarity } from "./Similarity.tsx";
import { Student } from "./Student.tsx";
import { WorkList } from "./WorkList.tsx";

export function App({ desk }: { readonly desk: Desk }): VNode {
  const { view, keys } = desk.route.value;
  const title = desk.class.value?.title;
  const student = view === "student" ? desk.students.value.get(keys[0] ?? "") : undefined;
  const heading = student?.row.name ?? title ?? "Grading desk";
  useEffect(() => {
    document.title = `${heading} · candycan desk`;
  }, [heading]);
  const link = (to: "" | "graders" | "pairs" | "export", text: string): VNode => (
    <a href={addressOf(to)} aria-current={view === to ? "page" : undefined}>
      {text}
    </a>
  );
  return (
    <>
      <header>
        <h1>{heading}</h1>
        <Saving desk={desk} />
        <NoticeCount desk={desk} />
        <nav aria-label="Desk">
          {link("", "Class")}
          {link("graders", "Graders")}
          {link("pairs", "Similarity")}
          {link("export", "Export")}
        </nav>
      </header>
      <main>
        <Problem text={desk.problem.value} />
        <Notices desk={desk} />
        {student && <Student key={student.row.key} desk={desk} student={student} />}
        {title !== undefined && view === "" && <WorkList desk={desk} />}
        {title !== undefined && view === "graders" && <Graders desk={desk} />}
        {view === "group" && <Group key={keys[0]} desk={desk} name={keys[0] ?? ""} />}
        {title !== undefined && view === "pairs" && <Similarity desk={desk} />}
        {title !== undefined && view === "export" && <Export desk={desk} />}
      </main>
    </>
  );
}

function Saving({ desk }: { readonly desk: Desk }): VNode {
  const owners = new Set([...desk.drafts.all.value.values()].map((draft) => draft.owner));
  const isSending = desk.sending.value > 0;
  const isSaved = !isSending && owners.size === 0 && desk.hasSaved.value;
  return (
    <p role="status" class={isSaved ? "saving done" : "saving"}>
      {isSending ? "Saving…" : owners.size > 0 && `Unsaved: ${[...owners].join(", ")}`}
      {isSaved && "Saved"}
    </p>
  );
}

/** The header stays in view, while the notices scroll away with the page. */
function NoticeCount({ desk }: { readonly desk: Desk }): VNode | null {
  const { length } = desk.notices.value;
  if (length === 0) return null;
  return (
    <Button main onClick={() => scrollTo(0, 0)}>
      {count(length, "notice")}
    </Button>
  );
}

function Notices({ desk }: { readonly desk: Desk }): VNode | null {
  if (desk.notices.value.length === 0) return null;
  return (
    <section class="notices flag" aria-label="Notices">
      <ul tabIndex={0}>
        {desk.notices.value.map((notice) => (
          <li key={notice}>{notice}</li>
        ))}
      </ul>
      <Button onClick={() => desk.attempt(() => desk.dismissNotices())}>Dismiss</Button>
    </section>
  );
}
