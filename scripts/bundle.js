import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

/**
 * esbuild options for a program that starts quickly. It is one CommonJS file, because loading
 * ES modules, or packages one by one, doubles Node's start-up time. Packages that every run needs
 * are bundled; package.json's `dependencies` stay outside and are loaded when first used.
 */
export const FOR_NODE = {
  bundle: true,
  platform: "node",
  format: "cjs",
  target: "node20",
  supported: { "dynamic-import": false },
  external: Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies),
  loader: { ".css": "text" },
  metafile: true,
  minify: true,
  plugins: [withoutSubprocesses()],
};

/** Commander loads child_process for a feature we do not use, which slows every start by a tenth. */
function withoutSubprocesses() {
  return {
    name: "without-subprocesses",
    setup(build) {
      build.onResolve({ filter: /^node:child_process$/ }, ({ importer, path }) =>
        /node_modules.commander/.test(importer) ? { path, namespace: "unused" } : undefined,
      );
      build.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
    },
  };
}

/**
 * Leaves out the code of every command but one, and what is loaded only for --lab and --explain.
 * The options stay, for the help.
 */
export function onlyCommand(name) {
  return {
    name: "only-command",
    setup(build) {
      build.onResolve({ filter: /^\.\/run\.ts$/ }, ({ resolveDir }) =>
        basename(resolveDir) === name ? undefined : { external: true },
      );
      build.onResolve({ filter: /\/(labs|explain)\// }, ({ kind }) =>
        kind === "dynamic-import" ? { external: true } : undefined,
      );
    },
  };
}

/** The licenses of the packages among a bundle's input files, which must travel with it. */
export function licenses(inputs) {
  const folders = inputs.flatMap(
    (file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  return [...new Set(folders)]
    .sort()
    .map((folder) => {
      const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
      return `${name}\n\n${file ? readFileSync(join(folder, file), "utf8").trim() : license}\n`;
    })
    .join("\n---\n\n");
}
