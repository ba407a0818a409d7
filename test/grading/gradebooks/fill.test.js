import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fillGradebook, gradeColumns } from "../../../src/grading/gradebooks/fill.ts";

const from = (system) => (name, id, total) => ({ name, id, total, outOf: 100, origin: { system } });
const [canvas, moodle, brightspace, blackboard] = [
  "canvas",
  "moodle",
  "brightspace",
  "blackboard",
].map(from);

/** Fills a sheet in which {old>new} is a cell that must change, and gives the notices in brief. */
function expectFilled(sheet, students, options = {}, encode = Buffer.from) {
  const [before, after] = ["$1", "$2"].map((side) =>
    encode(sheet.replace(/\{([^>}]*)>([^}]*)\}/g, side)),
  );
  const { bytes, notices } = fillGradebook(before, students, { file: "theirs.csv", ...options });
  expect(Buffer.from(bytes).toString("latin1")).toBe(after.toString("latin1"));
  return notices.map(({ kind, name }) => `${kind} ${name}`);
}

test("a bonus that takes a grade above the column's maximum is named", () => {
  const sheet = `Identifier,Full name,Status,Grade,Maximum Grade
Participant 1,Ada Quill,Submitted for grading,{>10.5},10.00
Participant 2,Bo Ng,Submitted for grading,{>10},10.00
`;
  const students = [moodle("Ada Quill", "1", 105), moodle("Bo Ng", "2", 100)];
  expect(expectFilled(sheet, students)).toEqual(["review Ada Quill"]);
});

test("the cells tell the decimal sign, since a spreadsheet does not rewrite a heading", () => {
  const sheet = `Username;Last Name;First Name;Lab Points Grade <Numeric MaxPoints:7.5>
#aq;Quill;Ada;{>6,75}
#bn;Ng;Bo;6,5
`;
  expect(expectFilled(sheet, [brightspace("Ada Quill", "1", 90)])).toEqual(["absent Bo Ng"]);
});

describe("Canvas", () => {
  const SHEET = `Student,ID,SIS Login ID,Section,Lab 1 (47),Lab 10 (48),Current Score
,,,,Manual Posting,,
    Points Possible,,,,20.00,5.00,(read only)
"Quill, Ada",101,aquill,A,{3.00>11.5},4.00,80
"Ng, Bo",102,bng,A,7.00,,
"Oh, Cy",103,coh,A,,,
"Roe, Di",104,droe,A,EX,,
`;

  test("one column is scaled and filled, and all who got no grade, or lose one, are named", () => {
    const students = [
      canvas("quillada", "101", 57.5),
      canvas("ngbo", "102", null),
      canvas("roedi", "104", 10),
      canvas("gone", "999", 10),
      canvas("anon_103", "103", 10),
    ];
    expect(expectFilled(SHEET, students, { column: "lab 1" })).toEqual([
      "replaced Ada Quill",
      "unfinished ngbo",
      "locked Di Roe",
      "unmatched gone",
      "unmatched anon_103",
      "absent Cy Oh",
    ]);
    expect(gradeColumns(Buffer.from(SHEET), "", [])).toEqual(["Lab 1 (47)", "Lab 10 (48)"]);
  });

  test.each(["B", ""])("a row with no id, in section %j, does not give the maximum", (section) => {
    const sheet = `Student,ID,Section,Lab 1 (47)
"Auditor, An",,${section},8
"Ng, Bo",102,A,{>10}
Points Possible,,,10
`;
    expect(expectFilled(sheet, [canvas("ngbo", "102", 100)])).toEqual([]);
  });

  test("a row that has a submission's id, but nothing of its name, is named", () => {
    const students = [canvas("team", "101", 57.5)];
    expect(expectFilled(SHEET, students, { column: "lab 1" })).toContain("review Ada Quill");
  });

  test("the number in the name of a group, Team_101, gives student 101 no grade", () => {
    const team = { ...canvas("team", "101", 10), origin: { system: "canvas", attachment: "103" } };
    const students = [team, canvas("quillada", "101", 57.5)];
    expect(expectFilled(SHEET, students, { column: "lab 1" })).toEqual([
      "ambiguous team",
      "replaced Ada Quill",
      "absent Bo Ng",
      "absent Di Roe",
    ]);
  });

  test("a group that is filed under two members gets no grade, but two namesakes do", () => {
    const sheet = "Student,ID,Section,Lab 1 (47)\nPoints Possible,,,10\n";
    const pair = [canvas("rayandpo", "1", 90), canvas("rayandpo", "2", 100)];
    expect(expectFilled(`${sheet}"Ray, Ann",1,A,\n"Po, Ben",2,A,\n`, pair)).toEqual([
      "ambiguous rayandpo",
      "ambiguous rayandpo",
    ]);
    const namesakes = pair.map((student) => ({ ...student, name: "leesam" }));
    expect(expectFilled(`${sheet}"Lee, Sam",1,A,{>9}\n"Lee, Sam",2,A,{>10}\n`, namesakes)).toEqual(
      [],
    );
  });

  test("a maximum that had to be assumed is named", () => {
    const sheet = Buffer.from('Student,ID,Section,Lab 1 (47)\n"Ray, Ann",1,A,\n');
    const warningsWith = (outOf) =>
      fillGradebook(sheet, [canvas("rayann", "1", 90)], { file: "a.csv", minimal: true, outOf })
        .warnings;
    expect([warningsWith(), warningsWith(10)]).toEqual([[expect.stringContaining("--out-of")], []]);
  });

  test.each([
    ["a student whose name stands in it", "teamada", "101"],
    ["nobody", "team", "4"],
  ])("a group whose number is the id of %s fills no row, and names its member", (_, name, id) => {
    const team = { ...canvas(name, id, 10), origin: { system: "canvas", attachment: "103" } };
    const { bytes, notices } = fillGradebook(Buffer.from(SHEET), [team], {
      file: "",
      column: "lab 1",
    });
    expect(Buffer.from(bytes).toString()).toBe(SHEET);
    expect(notices[0]).toMatchObject({ kind: "ambiguous", name });
  });

  test('"Lab 1" is not the start of "Lab 10"', () => {
    const sheet = Buffer.from(SHEET.replace("Lab 1 (47)", "Quiz (47)"));
    const fill = () => fillGradebook(sheet, [], { file: "", column: "Lab 1" });
    expect(fill).toThrow("must be the start of one of these");
  });

  test("--minimal leaves out every other column, and every row that gets no grade", () => {
    const students = [canvas("quillada", "101", 15), canvas("ngbo", "102", null)];
    const fill = (minimal) =>
      fillGradebook(Buffer.from(`\ufeff${SHEET.replace("{3.00>11.5}", "3.00")}`), students, {
        file: "",
        column: "Lab 1",
        minimal,
      });
    expect(`${fill(true).bytes}`).toBe(`\ufeffStudent,ID,SIS Login ID,Section,Lab 1 (47)
,,,,Manual Posting
    Points Possible,,,,20.00
"Quill, Ada",101,aquill,A,3
`);
    expect(fill(true).notices.map(({ kind }) => kind)).not.toContain("replaced");
    expect([fill(true).warnings, fill(false).warnings]).toEqual([
      [],
      [expect.stringContaining("--minimal")],
    ]);
  });

  test("a column worth 0 needs --out-of, and N/A is left alone", () => {
    const sheet =
      "Student,ID,Section,Extra (1)\nPoints Possible,,,0.00\nAda,1,A,{>2.5}\nBo,2,A,N/A\n";
    const students = [canvas("ada", "1", 50), canvas("bo", "2", 50)];
    expect(() => expectFilled(sheet, students)).toThrow(/extra credit.*--out-of/);
    expect(expectFilled(sheet, students, { outOf: 5 })).toEqual(["locked Bo"]);
  });

  test("those whom Canvas may find late again are named, and so is a grade to look at again", () => {
    const sheet = "Student,ID,Section,L (1)\nAda,1,A,{>80}\nBo,2,A,{>50}\n";
    const students = [
      { ...canvas("ada", "1", 80), penalty: 20 },
      { ...canvas("bo", "2", 50), toReview: ["an old comment"] },
    ];
    expect(expectFilled(sheet, students)).toEqual(["late Ada", "review bo"]);
  });

  test("semicolons go with decimal commas, and a short row is lengthened", () => {
    const sheet =
      "sep=;\r\nStudent;ID;Section;Candy (1)\r\nPoints Possible;;;1.000,00\r\nQuill, Ada;101{>;;575,5}";
    expect(expectFilled(sheet, [canvas("quillada", "101", 57.55)])).toEqual([]);
  });

  test("with no maximum, it is --out-of or 100", () => {
    const sheet = (grade) => `Student,ID,Section,New lab\nAda,101,A,{>${grade}}\n`;
    const students = [{ ...canvas("ada", "101", 20), outOf: 60 }];
    expectFilled(sheet(33.33), students);
    expectFilled(sheet(2.5), students, { outOf: 7.5 });
  });

  test("a plain folder's students are known by name or login", () => {
    const sheet =
      'Student,ID,SIS Login ID,Section,L (1)\n"Quill, Ada",1,aq,A,{>5}\n"Ng, Bo",2,bng,A,{>6}';
    const students = [
      { name: "ada_quill", total: 5, outOf: 100 },
      { name: "BNg", total: 6, outOf: 100 },
    ];
    expect(expectFilled(sheet, students)).toEqual([]);
  });

  test("a row that does not line up is left alone", () => {
    const sheet = 'Student,ID,Section,L (1)\nAda,101,A,B,3\n"Bo,102,A,\n';
    expect(expectFilled(sheet, [canvas("ada", "101", 5), canvas("bo", "102", 5)])).toHaveLength(2);
  });
});

describe("Moodle", () => {
  test("rows go by participant, with the name as a check", () => {
    const sheet = `\ufeffIdentifier,"Full name",Grade,"Maximum Grade","Grade can be changed","Last modified (grade)","Feedback comments"
"Participant 3051","Ada O'Quill",{>28.5},50.00,Yes,-,"two
lines, ""quoted"""
"Participant 305","Bo Ng",,50.00,Yes,-,
`;
    const students = [moodle("Ada OQuill", "3051", 57), moodle("Team 4", "305", 9)];
    expect(expectFilled(sheet, students, { column: "Grade" })).toEqual([
      "ambiguous Team 4",
      "absent Bo Ng",
    ]);
  });

  test("maximums that disagree are not guessed between", () => {
    const sheet = "Identifier,Grade,Maximum Grade\nParticipant 1,,50\nParticipant 2,,5\n";
    expect(() => expectFilled(sheet, [])).toThrow('"50 or 5", which is unclear');
  });

  test("a row whose submission is gone is named, and one that is only graded is not", () => {
    const sheet = `Identifier,Full name,Status,Grade,Maximum Grade
Participant 1,Ada,Submitted for grading - Graded,{>10},10.00
Participant 2,Bo,Submitted for grading,{>10},10.00
Participant 3,Cy,No submission - Graded,{>10},10.00
`;
    const students = ["Ada", "Bo", "Cy"].map((name, at) => moodle(name, `${at + 1}`, 100));
    expect(expectFilled(sheet, students)).toEqual(["review Cy"]);
  });

  test.each([
    ["Graded - follow up submission received", "Graded"],
    ["Extension granted until: Friday, 15 May 2026, 11:59 PM", "Graded"],
    ["Bewertet - Folgeabgabe erhalten", "Bewertet"],
  ])("a row whose status goes on with %j is named", (more, usual) => {
    const sheet = `Identifier,Full name,Status,Grade,Maximum Grade
Participant 1,Ada,Submitted - ${usual},{>10},10.00
Participant 2,Bo,Submitted,{>10},10.00
Participant 3,Cy,"Submitted - ${more}",{>10},10.00
`;
    const students = ["Ada", "Bo", "Cy"].map((name, at) => moodle(name, `${at + 1}`, 100));
    expect(expectFilled(sheet, students)).toEqual(["review Cy"]);
  });

  test("a status that half the class has is not named", () => {
    const statuses = ["Submitted", "Submitted", "No submission", "Reopened"];
    const rows = statuses.map((status, id) => `Participant ${id},S${id},${status},{>10},10\n`);
    const sheet = `Identifier,Full name,Status,Grade,Maximum Grade\n${rows.join("")}`;
    const students = statuses.map((_, id) => moodle(`S${id}`, `${id}`, 100));
    expect(expectFilled(sheet, students)).toEqual(["review S2", "review S3"]);
  });

  test("in German, a group's grade goes to each member", () => {
    const sheet = `ID,"Vollständiger Name",Gruppe,Bewertung,Bestwertung,"Zuletzt geändert (Bewertung)"
Teilnehmer/in7,Ada,Team B,,"10,00",-
Teilnehmer/in8,Bo,Team A,{>"5,7"},"10,00",-
Teilnehmer/in9,Cy,Team A,{>"5,7"},"10,00",-
Teilnehmer/in10,Di,Standard,{>1},"10,00",-
`;
    const students = [moodle("Team A", "7", 57), moodle("Standard", undefined, 10)];
    expect(expectFilled(sheet, students)).toEqual(["absent Ada"]);
  });

  test.each([
    [
      "English",
      "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments",
      "Participant ",
      "Submitted for grading",
      "3 days 2 hours late",
      "Draft (not submitted)",
      "Yes",
      "No",
    ],
    [
      "German",
      "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar",
      "Teilnehmer/in",
      "Zur Bewertung abgegeben",
      "3 Tage 2 Stunden zu spät",
      "Entwurf (nicht abgegeben)",
      "Ja",
      "Nein",
    ],
    [
      "a language that is not known",
      "Tunniste,Koko nimi,Sähköposti,Tila,Arvosana,Korkein,Voi muuttaa,Muokattu (palautus),Muokattu (arvosana),Palaute",
      "Osallistuja ",
      "Lähetetty arvioitavaksi",
      "3 päivää myöhässä",
      "Luonnos",
      "Kyllä",
      "Ei",
    ],
  ])(
    "late, draft and locked rows are named in %s",
    (language, headings, participant, done, late, draft, yes, no) => {
      const states = [
        [done, yes],
        [done, yes],
        [`${done} - ${late}`, yes],
        [draft, yes],
        [done, no],
      ];
      const rows = states.map(
        ([status, mayChange], at) =>
          `${participant}${at},S${at},s@x,${status},,10,${mayChange},-,-,old`,
      );
      const students = states.map((_, at) => moodle(`S${at}`, `${at}`, 50));
      const names = headings.split(",");
      const options = { file: "", column: names[4], minimal: true };
      const { bytes, notices, warnings } = fillGradebook(
        Buffer.from([headings, ...rows].join("\n")),
        students,
        options,
      );
      const isKnown = !language.includes("not known");
      expect(notices.map(({ kind, message }) => [kind, /\d/.exec(message)[0]])).toEqual([
        ["review", "2"],
        ["review", "3"],
        [isKnown ? "locked" : "review", "4"],
      ]);
      const [top, ...lines] = `${bytes}`.trim().split("\n");
      expect(top.split(",")).toEqual([0, isKnown ? 1 : [], 4, 7, 8].flat().map((at) => names[at]));
      expect(lines).toHaveLength(isKnown ? 4 : 5);
      expect(warnings).toEqual([expect.stringContaining("import the grades before")]);
    },
  );

  test("a worksheet cut down to four columns is still known", () => {
    const sheet =
      'ID,Vollständiger Name,Bewertung,Bestwertung\nTeilnehmer/in8803,Ada,{>5},"10,00"\n';
    expect(expectFilled(sheet, [moodle("Ada", "8803", 50)])).toEqual([]);
  });

  test("in a language that is not known, the column must be named", () => {
    const sheet = "Tunniste,Arvosana,Korkein,Muokattu (arvosana)\nOsallistuja 7,{>4},8,-\n";
    expect(() => expectFilled(sheet, [moodle("Ada", "7", 50)])).toThrow("--column");
    expectFilled(sheet, [moodle("Ada", "7", 50)], { column: "Arvo" });
  });
});

test("Brightspace: rows go by name alone, and two of one name are left to a person", () => {
  const sheet = `OrgDefinedId,Last Name,First Name,Candy Points Grade <Numeric MaxPoints:10 Weight:5>,End-of-Line Indicator
#1,Quill,Zoë,{>5.7},#
#2,Ng,Bo,,#
#3,Ng,Bo,,#
#4,Oh,Cy,,#
#5,Núñez,Di,{>1},#
`;
  const students = [
    ["Zoë Quill", "2", 57],
    ["Bo Ng", "1", 9],
    ["Cy Oh", "7", 9],
    ["Cy Oh", "8", null],
    ["Di Nunez", "9", 10],
    ["Ed", "4", 1],
  ];
  const windows = (text) => Buffer.from(text, "latin1");
  expect(
    expectFilled(
      sheet,
      students.map((it) => brightspace(...it)),
      {},
      windows,
    ),
  ).toEqual([
    "ambiguous Bo Ng",
    "ambiguous Cy Oh",
    "ambiguous Cy Oh",
    "unfinished Cy Oh",
    "review Di Núñez",
    "unmatched Ed",
  ]);
});

test.each([
  ["little-endian", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["big-endian", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
])("Blackboard: %s UTF-16 with tabs", (_, encode) => {
  const sheet = `"Last Name"\t"Username"\t"Total [Total Pts: up to 50 Score] |1"\t"Candy [Total Pts: 50 Score] |40123"\r
"李"\t"AQuill"\t""\t"{Needs Grading>28.5}"\r\n`;
  expect(expectFilled(sheet, [blackboard("Ada", "aquill", 57)], {}, encode)).toEqual([]);
});

test("Blackboard: a column that shows a percentage is refused", () => {
  const sheet = "Username,Candy [Total Pts: 50 Percentage] |4\naquill,\n";
  expect(() => expectFilled(sheet, [blackboard("Ada", "aquill", 57)])).toThrow("as a percentage");
});

test.each([
  [
    blackboard,
    "Last Name,Username,Last Access,Old |1,Candy |2\r\nAda,a,today,7,\r\nBo,b,never,,\r\n",
    "Last Name,Username,Candy |2\r\nAda,a,57\r\n",
  ],
  [
    brightspace,
    "Username,Last Name,Old Points Grade,Candy Points Grade,End-of-Line Indicator\n#a,Ada,7,,#\n#b,Bo,,,#\n",
    "Username,Last Name,Candy Points Grade,End-of-Line Indicator\n#a,Ada,57,#\n",
  ],
])("--minimal keeps what the import knows a row by (%#)", (from, sheet, expected) => {
  const { bytes } = fillGradebook(Buffer.from(sheet), [from("Ada", "a", 57)], {
    file: "",
    column: "Candy",
    minimal: true,
  });
  expect(`${bytes}`).toBe(expected);
});

test.each([
  ["Student,ID,Section,A (1),B (2)", {}, 'could be meant: "A (1)", "B (2)"'],
  ["Student,ID,Section,A (1)", { column: "Student" }, 'must be the start of one of these: "A (1)"'],
  ["Student,ID,Section", {}, "no column for points"],
  ['Student,ID,Section,A (1)\nPoints Possible,,,"1,000"', {}, "Give it with --out-of"],
  ["Student,ID,Section,A (1)\nPoints Possible,,,#REF!", {}, 'is "#REF!", which is unclear'],
  ["Username,A |1", {}, "is from Blackboard, but the submissions came from Canvas"],
  ["name,id,submitted,score", {}, "headings of a gradebook"],
  ["", {}, "headings of a gradebook"],
  ["PK\x03\x04", {}, "workbook"],
])("%j is refused", (sheet, options, message) => {
  expect(() => expectFilled(sheet, [canvas("ada", "101", 5)], options)).toThrow(message);
});

test("whatever the other cells hold, only the grade changes", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a é李,;\t"\r\n1') });
  const style = fc.record({
    delimiter: fc.constantFrom(",", ";", "\t"),
    record_delimiter: fc.constantFrom("\n", "\r\n", "\r"),
    quoted: fc.boolean(),
    bom: fc.boolean(),
    eof: fc.boolean(),
  });
  const property = fc.property(
    fc.array(fc.tuple(cell, cell), { minLength: 1 }),
    style,
    (rows, options) => {
      const sheet = (grade) =>
        stringify(
          [
            ["Student", "ID", "Section", "Lab (1)", "Notes"],
            ...rows.map(([name, notes], id) => [name, id + 1, "A", grade(id), notes]),
          ],
          { ...options, quoted_match: /[\r\n]/ },
        );
      const students = rows.map((_, id) => canvas(`x${id}`, `${id + 1}`, id));
      const { bytes } = fillGradebook(Buffer.from(sheet(() => "?")), students, { file: "" });
      expect(Buffer.from(bytes).toString()).toBe(sheet((id) => `${id}`));
    },
  );
  fc.assert(property, { seed: 12 });
});

test.each([
  ["first name first", ["Ada Quill", "Bo Ng", "Lee James"]],
  ["last name first", ["Quill Ada", "Ng Bo", "James Lee"]],
])("where most have the %s, a name that fits only the other way around is named", (_, names) => {
  const sheet = `Username,Last Name,First Name,Lab 1 Points Grade <Numeric MaxPoints:100>
#aq,Quill,Ada,{>9}
#bn,Ng,Bo,{>9}
#jl,Lee,James,{>9}
`;
  const students = names.map((name, id) => brightspace(name, `${id}`, 9));
  expect(expectFilled(sheet, students)).toEqual(["review James Lee"]);
});
