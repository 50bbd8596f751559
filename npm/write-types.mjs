// Prints npm/package/lib/operations.d.mts, from the shapes in vectors/schema.json.
import { readFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const { definitions } = JSON.parse(readFileSync(new URL("../vectors/schema.json", import.meta.url), "utf8"));
const { operations, error_response, ...shared } = definitions;
const bannerComment = "// Written by npm/write-types.mjs from vectors/schema.json.";
const options = { style: { printWidth: 120 }, unknownAny: true };
process.stdout.write(await compile({ ...operations, definitions: shared }, "Operations", { ...options, bannerComment }));
process.stdout.write(await compile(error_response, "ErrorResponse", { ...options, bannerComment: "" }));
