/** For the command under test: past this heap it dies, and so fails its test. The test's own timeout caps the time. */
export const CAPPED = { NODE_OPTIONS: "--max-old-space-size=256" };

// The documented limits, written out so that a change to the code's own constants is noticed.
export const KB = 1024;
export const MB = 1024 * KB;

/** JSON text of this many arrays, one in the other. */
export const nested = (depth: number) => "[".repeat(depth) + "]".repeat(depth);

/** The files of a read skill, as YAML that `more` is added to. */
export function skillFiles(name: string, more = "", code = "export default () => 1;") {
  const head = `name: ${name}\nversion: 1.0.0\ndescription: A skill.\neffect: read\n`;
  return {
    [`skills/${name}/skill.yaml`]: `${head}execution: { runtime: node, entry: run.js }\n${more}`,
    [`skills/${name}/run.js`]: code,
  };
}

/** Nine lines of YAML that stand for a billion values. */
export const ALIAS_BOMB = Array.from({ length: 9 }, (_, level) => {
  const items = Array(10).fill(level === 0 ? "x" : `*a${level - 1}`);
  return `a${level}: &a${level} [${items.join(", ")}]`;
}).join("\n");
