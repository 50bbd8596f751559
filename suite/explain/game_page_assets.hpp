#pragma once

#include <string_view>

namespace sanki {

/// It follows the style sheet of the reports.
inline constexpr std::string_view game_page_style = R"css(
body { max-width: 64rem; margin-top: 1rem; }
[hidden] { display: none !important; }
h1 { font-size: 1.5em; } h2 { font-size: 1.1em; margin: 0 0 .2em; }
.caution { border-left: 4px solid var(--warned); background: var(--shade); padding: .3em .8em; margin: .6em 0; }
.caution p, .story p { margin: .3em 0; } dd p { margin: 0; }
main { display: flex; flex-wrap: wrap; gap: 1em 2em; align-items: flex-start; margin: 1em 0; }
#stage { flex: 1 1 40em; min-width: 0; }
#controls { display: flex; flex-wrap: wrap; gap: .4em; margin-bottom: .8em; }
#controls input { flex: 1 1 6em; min-width: 0; }
button { font: inherit; padding: .2em .7em; }
.step { display: flex; flex-wrap: wrap; gap: 1em 1.5em; align-items: flex-start; margin-bottom: 1em; }
.table { width: min-content; } .table .explanation { margin: .3em 0; overflow: visible; }
.board td.moved { box-shadow: inset 0 0 0 3px #0969da; }
.player { display: flex; gap: .8em; justify-content: space-between; padding: .2em .5em;
  border-left: 4px solid transparent; background: var(--shade); }
.player.on-move { border-color: var(--passed); }
.clock { font: bold 1.1em ui-monospace, monospace; white-space: nowrap; }
.story { flex: 1 1 14em; } .story ul { padding-left: 1.2em; margin: .3em 0; } .story h3 { font-size: 1em; margin-top: .8em; }
.when, .why, .hand, nav span { color: var(--skipped); }
.deciding { color: var(--failed); font-weight: bold; }
nav { display: grid; grid-template-columns: 2.2em 6.5em 6.5em; gap: 1px; max-height: 28em; overflow-y: auto;
  position: relative; align-content: start; }
nav a { padding: .1em .4em; text-decoration: none; border-radius: 4px; }
nav a.wide { grid-column: 2 / 4; } nav span { grid-column: 1; padding: .1em .3em; text-align: right; }
nav small { color: var(--warned); font-weight: normal; }
nav a[aria-current] { background: #0969da33; }
)css";

/// Without it the page shows every step, one below another.
inline constexpr std::string_view game_page_script = R"js(
const steps = [...document.querySelectorAll(".step")];
const links = [...document.querySelectorAll("nav a")];
const slider = document.querySelector("#controls input");
const last = steps.length - 1;
const deciding = steps.findIndex((step) => step.querySelector(".deciding"));
let shown = 0;

function show(wanted) {
  shown = Math.max(0, Math.min(last, wanted));
  steps.forEach((step, place) => (step.hidden = place !== shown));
  links.forEach((link, place) => (link.ariaCurrent = place === shown ? "step" : null));
  slider.value = shown;
  const cells = steps[shown].querySelectorAll(".board td");
  for (const cell of JSON.parse(steps[shown].dataset.moved)) cells[cell].classList.add("moved");
  const list = links[shown].parentElement;
  list.scrollTop = links[shown].offsetTop - list.clientHeight / 2;
}

const targets = { Home: () => 0, ArrowLeft: () => shown - 1, ArrowRight: () => shown + 1, End: () => last,
  deciding: () => deciding };
for (const button of document.querySelectorAll("#controls button")) button.onclick = () => show(targets[button.id]());
links.forEach((link, place) => (link.onclick = (click) => (click.preventDefault(), show(place))));
slider.oninput = () => show(Number(slider.value));
onkeydown = (press) => {
  if (!Object.hasOwn(targets, press.key) || press.altKey || press.ctrlKey || press.metaKey) return;
  press.preventDefault();
  show(targets[press.key]());
};

document.getElementById("controls").hidden = false;
document.getElementById("deciding").hidden = deciding < 0;
const linked = steps.findIndex((step) => `#${step.id}` === location.hash);
show([linked, deciding, last].find((place) => place >= 0));
)js";

}  // namespace sanki
