// Just enough of WebDriver to use Firefox and WebKitGTK, which Playwright cannot drive as Debian has them.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries again for half a minute. */
async function eventually(attempt) {
  for (let left = 300; ; left--) {
    try {
      return await attempt();
    } catch (error) {
      if (left === 0) throw error;
      await sleep(100);
    }
  }
}

export async function drive(test, program, capabilities) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  let address = `http://127.0.0.1:${port}`;
  async function call(path, body, method = body ? "POST" : "GET") {
    const reply = await globalThis.fetch(address + path, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    assert.ok(reply.ok, `${path}: ${value?.error}: ${value?.message}`);
    return value;
  }
  test.after(() => call("", undefined, "DELETE").finally(() => driver.kill()));
  await eventually(() => call("/status"));
  const session = await call("/session", {
    capabilities: { alwaysMatch: capabilities },
  });
  address += `/session/${session.sessionId}`;

  const run = (script, ...args) => call("/execute/sync", { script, args });
  const act = (selector, action, body = {}) =>
    eventually(async () => {
      const found = await call("/element", {
        using: "css selector",
        value: selector,
      });
      await call(`/element/${Object.values(found)[0]}/${action}`, body);
    });
  return {
    call,
    run,
    click: (selector) => act(selector, "click"),
    type: (selector, text) => act(selector, "value", { text }),
    shows: (selector, pattern) =>
      eventually(async () =>
        assert.match(
          await run(
            "return document.querySelector(arguments[0]).innerText",
            selector,
          ),
          pattern,
        ),
      ),
  };
}
