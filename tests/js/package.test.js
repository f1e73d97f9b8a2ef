// The tarball: what it holds, where it runs, its types, its manual and its memory.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { build, preview } from "vite";
import { launch } from "./chromium.js";
import { hand24, project, run, write } from "./installed.js";

const inCheckout = (path) =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));
const folder = `${project}/node_modules/hand24`;

test("it is one small module, with no dependencies or scripts", () => {
  const files = readdirSync(folder);
  assert.deepEqual(
    files.filter((name) => name.endsWith(".js")),
    ["hand24.js"],
  );
  assert.ok(
    files.reduce((sum, name) => sum + statSync(`${folder}/${name}`).size, 0) <=
      800_000,
  );
  const manifest = JSON.parse(readFileSync(`${folder}/package.json`));
  assert.doesNotMatch(Object.keys(manifest).join(), /dependencies|scripts/i);
  assert.match(
    run(`${process.env.BUILD}/hand24`, "--version"),
    new RegExp(` ${manifest.version}\\b`),
  );
});

const examples = [
  ...readFileSync(inCheckout("docs/javascript.md"), "utf8").matchAll(
    /^```js\n(.*?)^```/gms,
  ),
].map(([, code]) => code);

test("the manual's examples run as shown, and name every function", () => {
  for (const code of examples) {
    const checked = code
      .replace(/^(.*); \/\/ => (.*)$/gm, "assert.deepEqual($1, $2);")
      .replace(
        /^(.*); \/\/ throws (.*)$/gm,
        (_, call, error) =>
          `assert.throws(() => ${call}, (thrown) => String(thrown).startsWith(${JSON.stringify(error)}));`,
      );
    assert.doesNotMatch(checked, /\/\//);
    write("example.js", `import assert from "node:assert/strict";\n${checked}`);
    run("node", "example.js");
  }
  for (const name of Object.keys(hand24))
    assert.match(examples.join(), new RegExp(`^${name}\\(`, "m"));
});

test("its types pass tsc --strict, and catch mistakes", () => {
  write(
    "typed.ts",
    `import * as hand24 from "hand24";
    import { check, deal, difficulty, find, moves, solve, type Verdict } from "hand24";
    export const all = [${Object.keys(hand24).map((name) => `hand24.${name}`)}];
    const [{ hand, target }] = deal({ rules: "countdown", level: undefined });
    export const found: string[] = solve(hand, { target, limit: 1 });
    export const verdict: Verdict = check("3 8", "3*8", { steps: true }).verdict;
    export const reached: number | null = find(moves(hand)[0].left).reached;
    export const large: bigint | null = find(hand, { target: 1n }).reached;
    // @ts-expect-error
    export const score: number = difficulty(hand);
    // @ts-expect-error
    solve(hand, { rule: "whole" });`,
  );
  for (const resolution of ["nodenext nodenext", "esnext bundler"]) {
    const [module, moduleResolution] = resolution.split(" ");
    run(
      inCheckout("node_modules/.bin/tsc"),
      "--strict",
      "--noEmit",
      "--target",
      "es2020",
      "--lib",
      "es2020",
      "--module",
      module,
      "--moduleResolution",
      moduleResolution,
      "typed.ts",
    );
  }
});

test("it runs in a worker of Node's", () => {
  write(
    "thread.js",
    'import { solve } from "hand24"; console.log(solve("3 3 8 8")[0]);',
  );
  write(
    "threads.js",
    'import { Worker } from "node:worker_threads"; new Worker("./thread.js");',
  );
  assert.equal(run("node", "threads.js"), "8/(3-8/3)\n");
});

test("it runs in a Vite project in Chromium, and in its worker", async (t) => {
  write(
    "index.html",
    '<link rel="icon" href="data:,"><script type="module" src="main.js"></script>',
  );
  write(
    "worker.js",
    'import { check } from "hand24"; postMessage(check("1 2 3 4", "1+2+3+4").verdict);',
  );
  write(
    "main.js",
    `import { solve } from "hand24";
    const [solution] = solve([3, 3, 8, 8]);
    new Worker(new URL("./worker.js", import.meta.url), { type: "module" }).onmessage = ({ data }) =>
      (document.body.innerHTML = \`<p>\${solution} \${data}\`);`,
  );
  const settings = { root: project, logLevel: "error" };
  await build(settings);
  const server = await preview({
    ...settings,
    preview: { host: "127.0.0.1", port: 0 },
  });
  t.after(() => server.close());
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  assert.equal(await page.textContent("p"), "8/(3-8/3) wrong-value");
});

/** Returns what the script prints. In it, `held()` gives the bytes that the module's memory and the heap hold. */
function measured(script) {
  write(
    "memory.js",
    `import * as hand24 from "hand24";
    let memory;
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...parts) { super(...parts); memory = this.exports.memory; }
    };
    const held = () => (gc(), memory.buffer.byteLength + process.memoryUsage().heapUsed);
    ${script}`,
  );
  return JSON.parse(run("node", "--expose-gc", "memory.js"));
}

test("its memory stays level over a million calls", () => {
  const [before, later] = measured(`
    const hands = hand24.deal({ n: 1000, seed: 1 }).map(({ hand }) => hand);
    const calls = [
      ..."solve count solvable difficulty targets find moves".split(" ").map((name) => hand24[name]),
      (hand) => hand24.hint(hand, { level: 3 }),
      (hand) => hand24.check(hand, hand.join("+") + "=24", { steps: hand[0] > 2 }),
      (hand) => { try { hand24.solve([...hand, "x"]); } catch {} },
    ];
    function rounds(count) {
      for (let round = 0; round < count; round++) {
        for (const hand of hands) for (const call of calls) call(hand);
        hand24.deal({ n: 50, exclude: hands });
      }
      return held();
    }
    console.log([rounds(5), rounds(100)]);`);
  assert.ok(later < before + 500_000, `${before} bytes grew to ${later}`);
});

test("a large call's memory is let go", () => {
  const [large, later] = measured(`
    hand24.check([3, 8], " ".repeat(1e8));
    const large = memory.buffer.byteLength;
    hand24.solve([3, 8]);
    console.log([large, memory.buffer.byteLength]);`);
  assert.ok(large > 256e6 && later < 20e6, `${large} bytes, and then ${later}`);
});
