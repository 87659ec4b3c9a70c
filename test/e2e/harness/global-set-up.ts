/** Vitest's global set-up: browser tests drive the production build of the code as it is now. */
export { setUp as setup } from "../../../scripts/set-up/set-up";
