/**
 * The production build in a real Chromium, with a local server playing every host.
 *
 *     const klartext = useKlartext();
 *     test("copies", async () => {
 *         const page = await klartext.open("https://garden.example/a", "<p>Beans</p>");
 *         const { text, entry } = await klartext.copyByKey(page);
 *     });
 */
import { afterAll, afterEach, beforeAll } from "vitest";
import { Klartext, type KlartextOptions } from "./klartext";

export { lacks, lacksDisplay } from "./display";
export { Klartext } from "./klartext";
export { article, PARAGRAPHS } from "./pages";
export type { Reply, Route, SeenRequest } from "./server";
export { waitFor } from "./wait";

/** One browser for the file or `describe`. Tabs, routes, storage and log are reset after each test. */
export function useKlartext(options: KlartextOptions = {}) {
	const klartext = new Klartext();
	beforeAll(() => klartext.start(options));
	afterEach(() => klartext.reset());
	afterAll(() => klartext.close());
	return klartext;
}
