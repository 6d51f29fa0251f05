/** Reads a JSON list of {deal, draw, redeals, log, nodes}, and prints the page solver's answers. */
import { readFileSync } from "node:fs";
import { replay } from "../../static/rules/replay.js";
import { searchLine } from "../../static/solver/search.js";

/** Of every thread, so compiling and collecting garbage count too. */
function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const answers = JSON.parse(readFileSync(0, "utf8")).map(({ deal, draw, redeals, log, nodes }) => {
  const { position } = replay(deal, { draw, redeals }, log);
  const began = processorMs();
  const search = searchLine(position, nodes);
  for (;;) {
    const { done, value } = search.next();
    if (done) return { ...value, ms: processorMs() - began };
  }
});
console.log(JSON.stringify(answers));
