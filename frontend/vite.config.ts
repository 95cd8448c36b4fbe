import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import { messages } from "./messages.ts";

/** Writes the .gz and .br copies that the server sends to browsers that accept them. */
const precompress: Plugin = {
  name: "precompress",
  writeBundle({ dir = "" }) {
    for (const name of readdirSync(dir, { recursive: true, encoding: "utf8" })) {
      if (!/\.(css|html|js|json|svg)$/.test(name)) continue;
      const content = readFileSync(join(dir, name));
      writeFileSync(join(dir, `${name}.gz`), gzipSync(content, { level: 9 }));
      writeFileSync(join(dir, `${name}.br`), brotliCompressSync(content));
    }
  },
};

/** The service worker keeps the build, the words of the language in use, and the public lessons. */
const offline = VitePWA({
  manifest: false,
  // src/shell/offline.ts registers it, and chooses when a new one takes over.
  injectRegister: false,
  workbox: {
    globPatterns: ["**/*.{css,html,js,png,svg,woff2}"],
    // The document is kept as "/" serves it, with the server's security headers.
    modifyURLPrefix: { "index.html": "/" },
    navigateFallback: "/",
    navigateFallbackDenylist: [
      /^\/(admin|api|assets|healthz|metrics|readyz|static)\b/,
      /^\/[\w-]+\./,
      // The admin frames a replay, which the kept document's headers forbid.
      /\?framed$/,
    ],
    clientsClaim: true,
    importScripts: ["sw-routes.js"],
    runtimeCaching: [
      {
        urlPattern: /\/messages\//,
        handler: "StaleWhileRevalidate",
        options: { cacheName: "messages" },
      },
      {
        urlPattern: /\/api\/v1\/lessons\//,
        handler: "NetworkFirst",
        options: {
          cacheName: "lessons",
          networkTimeoutSeconds: 3,
          matchOptions: { ignoreVary: true },
        },
      },
    ],
  },
});

export default defineConfig({
  plugins: [messages, precompress, offline],
  test: { setupFiles: "checks/setup.ts" },
  build: {
    outDir: "../config/site",
    emptyOutDir: true,
    // The content security policy allows no font from a data: address.
    assetsInlineLimit: 0,
    // Without it, an old browser only fetches a page's parts a little later.
    modulePreload: { polyfill: false },
    license: { fileName: "licenses.txt" },
  },
  server: {
    // Keeping the Host header lets Django's CSRF check see one origin.
    proxy: { "/api": { target: "http://127.0.0.1:8000", changeOrigin: false, ws: true } },
  },
});
