import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execaSync } from "execa";
import { chromium } from "playwright-core";

export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Whether to skip the tests that need something. It says so, and in CI it never does. */
export function lacks(what, present) {
  if (present) return false;
  if (process.env.CI) throw new Error(`These tests need ${what}, and never skip in CI.`);
  console.warn(`Skipping the tests that need ${what}.`);
  return true;
}

export function lacksBubblewrap() {
  const probe = execaSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "true"], { reject: false });
  return lacks("a working bubblewrap", !probe.failed);
}

const browserPath = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");

export function lacksChromium() {
  return lacks("Chromium (on the path, or named by CHROMIUM)", browserPath);
}

export function openChromium() {
  return chromium.launch({ executablePath: browserPath, args: ["--disable-gpu", "--disable-quic"] });
}

export const firefoxPath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");

export function lacksFirefox() {
  return lacks("Firefox (on the path, or named by FIREFOX)", firefoxPath);
}
