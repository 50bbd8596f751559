// The vectors as a test runner for Stryker. The working folder is Stryker's instrumented copy of the example.
import { cpSync } from "node:fs";
import { basename } from "node:path";
import { declareFactoryPlugin, PluginKind } from "@stryker-mutator/api/plugin";
import { DryRunStatus, MutantRunStatus, TestStatus } from "@stryker-mutator/api/test-runner";
import { loadLayer, VectorTests } from "./vector_tests.mjs";

/** The instrumented code takes the active mutant from here, and leaves its coverage here. */
const stryker = (globalThis.__stryker__ ??= {});

class VectorRunner {
  capabilities() {
    return { reloadEnvironment: true };
  }

  async init() {
    this.tests = await VectorTests.of(".");
  }

  async dryRun() {
    const tests = this.tests.vectors.map((vector) => {
      stryker.currentTestId = vector.id;
      const start = performance.now();
      const failureMessage = this.tests.failure(vector);
      const status = failureMessage ? TestStatus.Failed : TestStatus.Success;
      return { id: vector.id, name: vector.id, status, failureMessage, timeSpentMs: performance.now() - start };
    });
    stryker.currentTestId = undefined;
    return { status: DryRunStatus.Complete, tests, mutantCoverage: stryker.mutantCoverage };
  }

  async mutantRun({ activeMutant: { id, fileName }, mutantActivation, testFilter }) {
    stryker.activeMutant = id;
    let layer = this.tests.layer;
    if (mutantActivation === "static") {
      cpSync("nostr", `nostr-${id}`, { recursive: true });
      layer = await loadLayer(`nostr-${id}`);
    }
    const killer = this.tests.killerOf(layer, basename(fileName), testFilter && new Set(testFilter));
    stryker.activeMutant = undefined;
    if (!killer)
      return { status: MutantRunStatus.Survived, nrOfTests: testFilter?.length ?? this.tests.vectors.length };
    this.tests.needPassUnmutated(killer);
    return { status: MutantRunStatus.Killed, killedBy: [killer.id], failureMessage: killer.id, nrOfTests: 1 };
  }
}

export const strykerPlugins = [declareFactoryPlugin(PluginKind.TestRunner, "vectors", () => new VectorRunner())];
