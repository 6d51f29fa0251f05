/** The folded part of the standings: one's name, the strip, leaving, and what the creator can do. */
import { gettext, pgettext } from "../../../text/catalogue.js";
import { box, button, make } from "../panels/markup.js";
import { toggle } from "../panels/switches.js";
import { challengePath } from "./memory.js";
import { isolated, nameForm } from "./parts.js";

/** @import { Standings } from "./standings.js" */
/** @typedef {(job: () => Promise<unknown>) => unknown} RunJob */
/** @typedef {(text: string, label: string, job: () => Promise<unknown>) => void} Confirm */

const REMOVE = pgettext("a player", "Remove");
const LEAVE = gettext("Leave this challenge");

/**
 * @param {Standings} standings
 * @param {RunJob} run
 * @param {Confirm} confirm
 */
export function optionsPart(standings, run, confirm) {
  const save = make("button", { class: "button" }, pgettext("a name", "Change"));
  const name = nameForm("new-name", [save], () => run(() => standings.join(name.input.value)));

  const closed = make("input", { type: "checkbox", name: "closed" });
  closed.addEventListener("change", async () => {
    await run(() => standings.act("joining", { closed: closed.checked }));
    closed.checked = !!standings.view.closed;
  });
  const closing = make(
    "label",
    { class: "toggle wide" },
    make("span", {}, gettext("Closed to new players")),
    closed,
  );

  const chosen = make("select", { id: "removed-player" });
  const remove = button(REMOVE, () => {
    const player = standings.players.find(({ id }) => id === chosen.value);
    if (!player) return;
    const text = gettext("%(name)s will be removed, and cannot join this challenge again.", {
      name: isolated(player.name),
    });
    confirm(text, REMOVE, () => standings.act(`players/${player.id}/remove`));
  });
  const label = make("label", { for: chosen.id }, gettext("Remove a player"));
  const removing = box("name-form wide", label, box("row", chosen, remove));

  const previous = make("a", { class: "button" }, gettext("Previous deal"));
  const leave = button(LEAVE, () => {
    const text = gettext("Your name and results will leave the standings. You keep your games.");
    confirm(text, LEAVE, () => standings.act(`players/${standings.own?.id}/remove`));
  });
  const hiding = box("wide", toggle("hideFriends", gettext("Hide friends’ progress while I play")));
  const element = make(
    "details",
    { class: "wide" },
    make("summary", {}, gettext("More options")),
    box("stack", hiding, name.form, closing, removing, box("row wide", previous, leave)),
  );
  element.addEventListener("toggle", () => {
    name.input.value = standings.own?.name ?? "";
    if (element.open) element.scrollIntoView({ block: "nearest" });
  });

  let [listed, wasClosed] = ["", false];
  function show() {
    const { own, view, players } = standings;
    const others = players.filter((each) => !each.own).sort((a, b) => a.name.localeCompare(b.name));
    name.form.hidden = leave.hidden = !own;
    closing.hidden = !own?.creator;
    removing.hidden = !own?.creator || !others.length;
    if (wasClosed !== !!view.closed) closed.checked = wasClosed = !!view.closed;
    previous.hidden = !view.previous;
    previous.href = challengePath(view.previous ?? "");
    const names = JSON.stringify(others.map(({ id, name }) => [id, name]));
    if (names === listed) return;
    listed = names;
    const { value } = chosen;
    chosen.replaceChildren(
      ...others.map(({ id, name }) => new Option(name, id, false, id === value)),
    );
  }
  return { element, show };
}
