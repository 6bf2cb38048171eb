// Playwright cannot drive a stock Firefox, so the page reports to the test's own server.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { findProgram } from "../../support/browser.js";
import { ROOT } from "../../support/server.js";
import { expect, test } from "./support.js";

const PAGE = `<!doctype html><script src="engine.js"></script>
<korokoro-world preset="pyramid" controls show="gravity energy trails" style="width: 400px"></korokoro-world>
<script>
  const report = (result) => fetch("report", { method: "POST", body: JSON.stringify(result) });
  onerror = (error) => report({ error });
  document.querySelector("korokoro-world").ready.then(({ world, view }) => {
    let steps = 0;
    view.speed = 4;
    world.on("step", () => {
      if (++steps === 30) world.rotateGravity(1);
      if (steps < 120) return;
      view.pause();
      const { data } = view.canvas.getContext("2d").getImageData(0, 0, 400, 300);
      report({ hash: world.hash(), isDrawn: new Set(new Uint32Array(data.buffer)).size > 20 });
    });
  }, (error) => report({ error: error.message }));
</script>`;

/** Keeps a fresh profile from calling home: all but localhost goes to the test's server. */
const preferences = (port) =>
  Object.entries({
    "network.proxy.type": 1,
    "network.proxy.http": "localhost",
    "network.proxy.http_port": port,
    "network.proxy.ssl": "localhost",
    "network.proxy.ssl_port": port,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.trr.mode": 5,
    "network.dns.disablePrefetch": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "browser.aboutwelcome.enabled": false,
  })
    .map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`)
    .join("\n");

test("a figure runs in Firefox, with the same hash as in Chromium", async ({ page }, info) => {
  const program = process.env.FIREFOX ?? findProgram("firefox-esr", "firefox");
  expect(program, "Firefox is on PATH, or named by FIREFOX").toBeTruthy();
  const files = { "/": PAGE, "/engine.js": readFileSync(join(ROOT, "pkg/korokoro.standalone.js")) };
  const server = createServer(async (request, response) => {
    if (request.url === "/report") server.emit("report", await new Response(request).json());
    const type = request.url === "/" ? "text/html" : "text/javascript";
    response.writeHead(200, { "content-type": `${type}; charset=utf-8` }).end(files[request.url]);
  });
  await once(server.listen(0, "localhost"), "listening");
  const { port } = server.address();
  const url = `http://localhost:${port}/`;
  const profile = info.outputPath("profile");
  mkdirSync(profile, { recursive: true });
  writeFileSync(join(profile, "user.js"), preferences(port));

  let firefox;
  try {
    const [[inChromium]] = await Promise.all([once(server, "report"), page.goto(url)]);
    const options = { stdio: "ignore", env: { ...process.env, HOME: profile } };
    firefox = spawn(program, ["--headless", "--no-remote", "--profile", profile, url], options);
    const [inFirefox] = await once(server, "report", {
      signal: AbortSignal.timeout(info.timeout * 0.8),
    });
    expect(inChromium).toEqual({ hash: expect.any(String), isDrawn: true });
    expect(inFirefox).toEqual(inChromium);
  } finally {
    firefox?.kill();
    server.close();
    server.closeAllConnections();
  }
});
