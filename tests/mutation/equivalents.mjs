// The mutants that no vector could kill, with the reasons. Each is a file of examples/live-client/nostr, the change as
// scripts/mutate prints it and, where that is not enough to tell it from another, a text on its line.
export const equivalents = [
  {
    reason: "The text of an error is free (ABI-3), and that of a breach is never shown.",
    mutants: [
      ["operations.mjs", '"" => "Stryker was here!"'],
      ["breach.mjs", '"the event breaks a rule" => ""'],
    ],
  },
  {
    reason:
      "They pass on other errors than a breach. Only the kernel raises one, on a replay that no game has (CHAIN-9).",
    mutants: [
      ["breach.mjs", "error !== BREACH => false"],
      ["breach.mjs", "{ if (error !== BREACH) throw error; return undefined; } => {}"],
    ],
  },
  {
    reason: "The caller only asks whether the value is true, and undefined is not.",
    mutants: [["event.mjs", "{ return false; } => {}"]],
  },
  {
    reason: "An id that names no event is read as none.",
    mutants: [["bag.mjs", '[] => ["Stryker was here"]']],
  },
  {
    reason:
      "A challenge that cites the old session and is no rematch names it as its rules, so it breaks RS-6 and is not read.",
    mutants: [["judge.mjs", "other?.rematch?.of => other?.rematch.of"]],
  },
  {
    reason:
      "They serve the running client. The two operations fill the bag before they judge it, and look up no absent id.",
    mutants: [
      ["bag.mjs", "this.#findings.clear(); => ;"],
      ["bag.mjs", "event?.kind => event.kind"],
    ],
  },
  {
    reason: "No Game Session can keep a seat that is neither of the two, so any on that challenge fails GS-7 instead.",
    mutants: [
      ["terms.mjs", "/^(first|second)$/ => /(first|second)$/"],
      ["terms.mjs", "/^(first|second)$/ => /^(first|second)/"],
    ],
  },
  {
    reason: "It differs only for a timing relay spelt just as Stryker's filler is.",
    mutants: [["operations.mjs", '[] => ["Stryker was here"]', "plainRelays"]],
  },
];
