// Runs examples/live-client with one planted fault.
// usage: node run.mjs FAULT [--controlled]
//        node run.mjs --list     the faults as JSON: `name`, `rule`, `controlled`, `description`, `shipped`
import { register } from "node:module";
import { faults } from "./faults.mjs";
import { example, patchedSources } from "./patching.mjs";

const [name] = process.argv.splice(2, 1);
const fault = faults.find((each) => each.name === name);
if (name === "--list") {
  console.log(JSON.stringify(faults, ["name", "rule", "controlled", "description", "shipped"], 2));
} else if (fault) {
  register("./patching.mjs", import.meta.url, { data: patchedSources(fault) });
  await import(new URL("client.mjs", example));
} else {
  console.error(`run: there is no fault ${JSON.stringify(name)}; --list names them`);
  process.exitCode = 2;
}
