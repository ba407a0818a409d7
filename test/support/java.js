import { readdirSync, readFileSync } from "node:fs";

const FOLDER = "test/corpus/java";

/** For each of the Java solutions, the name of the method that does each job. */
export const JOBS = JSON.parse(readFileSync(`${FOLDER}/jobs.json`, "utf8"));

export function sourcesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => /\.\w+$/.test(path));
  return paths
    .filter((path) => !/\.(md|txt|json)$/.test(path))
    .map((path) => ({ path, text: readFileSync(`${folder}/${path}`, "utf8") }));
}

export const solution = (name) => sourcesIn(`${FOLDER}/${name}`);
