// An esbuild plugin that bundles jsdom for the sandbox.
import type { Plugin } from "esbuild";
import { edited } from "./patch.js";

const WAYS_OUT = /^(node:)?(fs|net|tls|https?|child_process|os|ws|canvas|https?-proxy-agent)$/;
// Every member refuses, but for constants and the one by which jsdom asks whether it has a canvas.
const REFUSAL = `
  const refuse = function () { throw new Error("A page cannot load anything from outside its own files."); };
  module.exports = new Proxy(refuse, { get: (_, key) => (/^(createCanvas|[A-Z_]+)$/.test(String(key)) ? undefined : module.exports) });`;

/** Bundles jsdom without any of its ways to the disk, the network or other processes. */
export const fencedDom: Plugin = {
  name: "fenced-dom",
  setup(build) {
    build.onResolve({ filter: WAYS_OUT }, ({ importer, path }) =>
      importer.includes("node_modules") ? { path, namespace: "refused" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "refused" }, () => ({ contents: REFUSAL }));
    build.onLoad({ filter: /XMLHttpRequest-impl\.js$/ }, ({ path }) =>
      edited(path, 'require.resolve ? require.resolve("./xhr-sync-worker.js") : null', "null"),
    );
    build.onLoad({ filter: /create-event-accessor\.js$/ }, ({ path }) =>
      edited(path, "Function(body); //", "document.defaultView.Function(body); //"),
    );
    // The selector engine compiles selectors to code. The host realm forbids that, so it gets an empty realm to do it in.
    build.onLoad({ filter: /nwsapi\.js$/ }, async ({ path }) => {
      const { contents } = await edited(path, "factory = Function(", "factory = FencedFunction(");
      return { contents: `const FencedFunction = require("node:vm").runInNewContext("Function");\n${contents}` };
    });
  },
};
