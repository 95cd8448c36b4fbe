/** Gathers each language's Fluent files into the two catalogues that the site fetches. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentResource } from "@fluent/bundle";
import type { Plugin } from "vite";

const FOLDER = join(import.meta.dirname, "messages");

export const LANGUAGES = readdirSync(FOLDER).sort();
export const PARTS = ["first", "rest"] as const;

/** Parsed here, which keeps the parser out of the site's first script. */
export function catalogue(language: string, part: string) {
  const folder = join(FOLDER, language, part);
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  return new FluentResource(files.join("\n"));
}

const served = LANGUAGES.flatMap((language) =>
  PARTS.map((part) => ({
    fileName: `messages/${language}/${part}.json`,
    content: () => JSON.stringify(catalogue(language, part)),
  })),
);

export const messages: Plugin = {
  name: "messages",
  config: () => ({ define: { __LANGUAGES__: JSON.stringify(LANGUAGES) } }),
  configureServer({ middlewares }) {
    for (const { fileName, content } of served) {
      middlewares.use(`/${fileName}`, (_, response) => response.end(content()));
    }
  },
  generateBundle() {
    for (const { fileName, content } of served) {
      this.emitFile({ type: "asset", fileName, source: content() });
    }
    // For the server, which shows Learn to readers without scripts.
    for (const language of LANGUAGES) {
      const source = readFileSync(join(FOLDER, language, "rest", "learn.ftl"));
      this.emitFile({ type: "asset", fileName: `messages/${language}/learn.ftl`, source });
    }
  },
};
