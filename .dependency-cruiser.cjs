// The layering: each folder of src/, and the others that it may import. "node" is Node's own modules.
const BASE = ["rules", "text", "labs"];
const VERBS = ["play", "solve", "explain", "conjecture", "simulate", "judge"];
const MAY_USE = {
  rules: [],
  text: ["rules"],
  labs: ["rules", "text"],
  kernel: ["rules"],
  ...Object.fromEntries(VERBS.map((verb) => [verb, [...BASE, "kernel"]])),
  components: ["text"],
  run: ["text", "node"],
  grading: [...BASE, "judge", "run", "components", "node"],
  kit: [...BASE, "node"],
  cli: [...BASE, ...VERBS, "grading", "kit", "node"],
  web: [...BASE, ...VERBS, "kernel", "components"],
};

const forbid = (name, from, to) => ({ name, severity: "error", from: { path: from }, to });

module.exports = {
  forbidden: [
    ...Object.entries(MAY_USE).flatMap(([folder, others]) => [
      forbid(`${folder}-imports-too-much`, `^src/${folder}/`, {
        path: "^src/",
        pathNot: `^src/(${[folder, ...others, ...(folder === "web" ? ["grading"] : [])].join("|")})/`,
      }),
      ...(others.includes("node")
        ? []
        : [forbid(`${folder}-needs-node`, `^src/${folder}/`, { dependencyTypes: ["core"] })]),
    ]),
    // The desk's page knows the shape of its server's answers, and none of its code.
    forbid("page-imports-server", "^src/web/", {
      path: "^src/grading/",
      dependencyTypesNot: ["type-only"],
    }),
    forbid("circular", "^src/", { circular: true }),
    forbid("model-imports-view", "/model/", { path: "/views/" }),
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: "node_modules" },
};
