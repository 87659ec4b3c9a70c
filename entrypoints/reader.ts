import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { READER_KEY } from "../lib/messages";
import { createPageReader } from "../lib/page-reader";
import { shadowRootOf } from "../lib/platform/shadow-root";

export default defineUnlistedScript(() => {
	// Two gestures can inject at once, and the first one's reading must survive that.
	const key = Symbol.for(READER_KEY);
	if (!(key in globalThis)) Reflect.set(globalThis, key, createPageReader(document, shadowRootOf));
});
