/** Brings the games from other devices here before an export or an import. */
import { Unreachable } from "../../sync/http.js";
import { connect } from "../../sync/library.js";

/** Says whether the site could be reached. @param {import("../../store/library.js").Library} library */
export async function catchUp(library) {
  try {
    const connection = await connect(library);
    await connection?.refresh();
    return !!connection;
  } catch (error) {
    if (error instanceof Unreachable) return false;
    throw error;
  }
}
