/** What every page but the table runs. */
import { registerOffline } from "../offline/register.js";

registerOffline();
