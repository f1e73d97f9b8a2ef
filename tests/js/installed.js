// A project outside the checkout, with the tarball installed in it as a user would install it.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";

export const project = mkdtempSync(`${tmpdir()}/project-`);
after(() => rmSync(project, { recursive: true }));

export const write = (name, text) => writeFileSync(`${project}/${name}`, text);

export const run = (program, ...words) =>
  execFileSync(program, words, { cwd: project, encoding: "utf8" });

write("package.json", '{ "type": "module" }');
run(
  "npm",
  "install",
  "--offline",
  "--silent",
  `${process.env.BUILD}/hand24.tgz`,
);
write("again.js", 'export * from "hand24";');

export const hand24 = await import(`${project}/again.js`);
