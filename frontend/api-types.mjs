// Writes the site's types from the OpenAPI document; with --check, fails if they are stale.
import { readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString, tsLiteral, tsUnion } from "openapi-typescript";

const FILE = new URL("src/api/schema.d.ts", import.meta.url);

const types = await openapiTS(new URL("../openapi.yaml", import.meta.url), {
  defaultNonNullable: false,
  // The site ships with its server, so for it the known values are all the values.
  transform: ({ "x-extensible-enum": known }) => known && tsUnion(known.map(tsLiteral)),
});
const text = `// Written by \`make schema\`.\n\n${astToString(types)}`;

if (!process.argv.includes("--check")) {
  writeFileSync(FILE, text);
} else if (text !== readFileSync(FILE, "utf8")) {
  console.error("The site's API types are stale. Run `make schema`.");
  process.exit(1);
}
