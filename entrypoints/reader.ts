import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { READER_KEY } from "../lib/messages";
import type { Scope } from "../lib/model";
import { shadowRootOf } from "../lib/platform/shadow-root";
import { snapshotAsJson } from "../lib/tab-reader";

export default defineUnlistedScript(() => {
	// The first injection's code has been compiled and run, so it is the faster one.
	const key = Symbol.for(READER_KEY);
	if (key in globalThis) return;
	Reflect.set(globalThis, key, (scope: Scope) => snapshotAsJson(scope, document, shadowRootOf));
});
