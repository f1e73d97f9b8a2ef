// For package.py: reads a function's name and its calls from each line, and prints their seconds.
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const hand24 = await import(pathToFileURL(process.argv[2]));
for await (const line of createInterface({ input: process.stdin })) {
  const [name, calls] = JSON.parse(line);
  const started = process.hrtime.bigint();
  for (const call of calls) hand24[name](...call);
  process.stdout.write(`${Number(process.hrtime.bigint() - started) / 1e9}\n`);
}
