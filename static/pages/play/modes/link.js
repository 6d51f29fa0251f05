/** A deal, or a position in one, from a link: `/?deal=N`. */

import { readQuery } from "../../../lib/query.js";
import { laterWords } from "../../../text/catalogue.js";
import { formatLink, LinkError, parseLink } from "../../../text/links.js";
import { AddressError, visit } from "../game/visit.js";

/** @import { Dealt, Plan } from "../game/dealer.js" */
/** @import { Library } from "../../../store/library.js" */

/** @type {(library: Library, address: URL) => Promise<Dealt>} */
export async function open(library, { search, hash }) {
  const parse = async () => parseLink(readQuery(search), hash);
  try {
    // The reasons for refusing a link are among the later words, so a bad one is read again.
    const link = await parse().catch(() => laterWords().then(parse));
    const meta = link.log ? { from_link: true } : {};
    /** @type {() => Plan} */
    const plan = () => ({ ...link, meta: { source: "link", ...meta } });
    return await visit(library, { seat: `link:${formatLink(link)}`, plan });
  } catch (error) {
    throw error instanceof LinkError ? new AddressError(error.message) : error;
  }
}
