/** The page's one library of games. The network code loads only when it is asked to connect. */
import { Library } from "../store/library.js";
import { laterWords } from "../text/catalogue.js";

/** @type {Promise<Library> | undefined} */
let opened;
/** @type {Promise<import("./connection.js").Connection | undefined> | undefined} */
let connection;

export function openLibrary() {
  opened ??= new Library().open();
  return opened;
}

/** Never rejects. Gives undefined, and tries again later, if the code could not be fetched. @param {Library} library */
export function connect(library) {
  connection ??= laterWords()
    .then(() => import("./connection.js"))
    .then(
      ({ Connection }) => new Connection(library),
      () => {
        library.hear({ offline: true });
        connection = undefined;
        setTimeout(connect, 10_000, library);
        return undefined;
      },
    );
  return connection;
}
