/** Describes each game on standard input, for test_properties.py to compare. */
import { json } from "node:stream/consumers";
import { describe } from "./describe.js";

console.log(JSON.stringify((await json(process.stdin)).map(describe)));
