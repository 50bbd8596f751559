#pragma once

#include <string_view>

namespace sanki {

inline constexpr std::string_view style_sheet = R"css(
:root { color-scheme: light dark; --line: #8885; --shade: #8881;
  --passed: #1a7f37; --failed: #cf222e; --warned: #9a6700; --known: #0969da; --skipped: #6e7781; }
@media (prefers-color-scheme: dark) {
  :root { --passed: #3fb950; --failed: #ff7b72; --warned: #d29922; --known: #58a6ff; --skipped: #9198a1; } }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 76rem; margin: 2rem auto; padding: 0 1rem;
  overflow-wrap: anywhere; }
code { font: 13px/1.4 ui-monospace, monospace; white-space: pre-wrap; }
h1, h3 { margin: .2em 0; }
a { color: inherit; }
summary { cursor: pointer; margin: .4em 0; }
table { border-collapse: collapse; }
.passed { color: var(--passed); } .failed, .interrupted { color: var(--failed); } .warned { color: var(--warned); }
.known { color: var(--known); } .skipped { color: var(--skipped); }
.tally :is(td, th) { padding: .2em .7em; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top;
  white-space: nowrap; }
.tally td.prose { white-space: normal; font-size: 13px; }
.clipped { margin: 0; display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; }
.elided { font-size: 0; } .elided::before { content: ".."; font-size: 13px; }
.group { border: 1px solid var(--line); border-radius: 6px; padding: .6em 1em; margin: 1em 0; }
dl { display: grid; grid-template-columns: 7em minmax(0, 1fr); gap: .25em .6em; margin: .5em 0; }
dt { color: var(--skipped); } dd { margin: 0; max-height: 11em; overflow-y: auto; }
dd.differs, dd.cause { color: var(--failed); }
.explanation { display: flex; flex-wrap: wrap; gap: 1em 2em; align-items: flex-start; margin: 1em 0; overflow-x: auto; }
figure { margin: 0; width: min-content; } figcaption, caption { font-size: 13px; color: var(--skipped); }
.board td { min-width: 36px; height: 36px; padding: 0; text-align: center; background: #f0d9b5; }
.board td.dark { background: #b58863; }
.board th { font: 12px system-ui; color: var(--skipped); padding: 2px 5px; white-space: nowrap; }
.piece { display: inline-block; width: 30px; border-radius: 50%; border: 1px solid #222; white-space: nowrap;
  font: bold 14px/30px ui-monospace, monospace; background: #fff; color: #111; }
.owner1 { background: #222; color: #fff; } .owner2 { background: #b3261e; color: #fff; }
.owner3 { background: #17692e; color: #fff; } .owner4 { background: #777; color: #fff; }
.timeline { flex: 1 1 26em; font-size: 13px; }
.timeline td { padding: 2px 6px; vertical-align: top; }
.timeline tbody th { width: 1%; padding: 4px 8px; border-right: 2px solid var(--skipped); text-align: right;
  vertical-align: top; font: 12px ui-monospace, monospace; white-space: nowrap; }
.timeline thead th { white-space: nowrap; }
.moment { padding: 1px 6px; margin: 1px 0; }
.counted { border-left: 4px solid var(--passed); background: #2da44e22; }
.passed-over { border-left: 4px dotted var(--skipped); background: var(--shade); }
.boundary { border-top: 2px dashed var(--known); color: var(--known); }
.deadline { border-bottom: 2px dashed var(--warned); color: var(--warned); }
.cutoff { border-bottom: 2px solid var(--failed); color: var(--failed); }
.lines { flex: 1 1 24em; margin: 0; padding: 0; list-style: none; font-size: 13px; }
.lines li { white-space: pre-wrap; padding-left: 1.5em; text-indent: -1.5em; }
)css";

}  // namespace sanki
