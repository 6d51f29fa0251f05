/** A deal of a collection, at `/?collection=SLUG-DEAL`. */
import { fetchCollections, parseKey } from "../../../deals/collections.js";
import { readQuery } from "../../../lib/query.js";
import { preferences } from "../../../store/preferences.js";
import { gettext, laterWords } from "../../../text/catalogue.js";
import { AddressError, visit } from "../game/visit.js";

/** @import { Dealt, Plan } from "../game/dealer.js" */
/** @import { Library } from "../../../store/library.js" */

/** At the collection's draw, with the player's own redeals, and never Vegas. @type {(key: string) => Promise<Plan>} */
async function planFor(key) {
  const { slug, deal } = parseKey(key);
  const all = await fetchCollections();
  const found = all?.find((each) => each.slug === slug && each.deals.includes(deal));
  if (!found) {
    await laterWords();
    throw new AddressError(
      all
        ? gettext("That deal is not in a collection now.")
        : gettext("The site could not be reached."),
    );
  }
  const { redeals } = preferences();
  return { deal, draw: found.draw, redeals, meta: { source: "checked", collection: key } };
}

/** A game under way goes on, whatever has become of its collection. @type {(library: Library, address: URL) => Promise<Dealt>} */
export function open(library, { search }) {
  const key = readQuery(search).get("collection") ?? "";
  return visit(library, { seat: `collection:${key}`, plan: () => planFor(key) });
}

/** @type {import("./index.js").Mode} */
export const collection = {
  onward: () => ({
    // Translators: a short button, which opens the list of a collection's deals.
    label: gettext("Next deal"),
    command: "collections",
    offer: gettext("Choose the next deal"),
  }),
};
