import { build } from "esbuild";
import type { Browser, HTTPRequest } from "puppeteer-core";
import { launchChromium } from "./browser/launch-chromium";
import { type CorpusPage, responseFor } from "./corpus";

/** Runs an expression in the loaded page, in an isolated world as a content script would. */
export type Evaluate = <Value>(expression: string) => Promise<Value>;

/** Starting a process for every site would take longer than reading its page. */
const ONE_PROCESS_PER_TAB = [
	"--disable-site-isolation-trials",
	"--disable-features=BackForwardCache,ProactivelySwapBrowsingInstance,RenderDocument,OriginKeyedProcessesByDefault",
];
const TABS = 2;
const PAGE_TIMEOUT_MS = 120_000;

/** Bundles a module into a script that leaves its exports in `name`. */
export async function bundle(entry: string, name: string): Promise<string> {
	const { outputFiles } = await build({
		entryPoints: [entry],
		bundle: true,
		write: false,
		minify: true,
		globalName: name,
		logLevel: "error",
	});
	return outputFiles[0]?.text ?? "";
}

async function openTab(browser: Browser): Promise<(page: CorpusPage) => Promise<Evaluate>> {
	const tab = await browser.newPage();
	await tab.setViewport({ width: 1280, height: 900 });
	await tab.setRequestInterception(true);
	let pending: CorpusPage | undefined;
	tab.on("request", (request: HTTPRequest) => {
		const page = request.isNavigationRequest() ? pending : undefined;
		if (page) pending = undefined;
		// Status 204 keeps a page in place that tries to refresh itself.
		void request.respond(page ? responseFor(page) : { status: 204 }).catch(() => undefined);
	});
	const session = await tab.createCDPSession();
	return async (page) => {
		pending = page;
		await tab.goto(page.url.replace(/#.*/, ""), {
			waitUntil: "domcontentloaded",
			timeout: PAGE_TIMEOUT_MS,
		});
		const { frameTree } = await session.send("Page.getFrameTree");
		const world = await session.send("Page.createIsolatedWorld", { frameId: frameTree.frame.id });
		return async <Value>(expression: string) => {
			const { result, exceptionDetails } = await session.send("Runtime.evaluate", {
				expression,
				contextId: world.executionContextId,
				returnByValue: true,
				awaitPromise: true,
				timeout: PAGE_TIMEOUT_MS,
			});
			if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
			return result.value as Value;
		};
	};
}

/** Loads each page under its own address, with nothing else allowed, and shows progress. */
export async function visitPages<Result>(
	pages: CorpusPage[],
	visit: (page: CorpusPage, evaluate: Evaluate) => Promise<Result>,
): Promise<Result[]> {
	const browser = await launchChromium({ args: ONE_PROCESS_PER_TAB });
	const results: Result[] = [];
	const queue = pages.entries();
	let done = 0;
	const work = async (): Promise<void> => {
		const load = await openTab(browser);
		for (const [index, page] of queue) {
			try {
				results[index] = await visit(page, await load(page));
			} catch (cause) {
				throw new Error(`Page ${page.id} (${page.url}) failed`, { cause });
			}
			done++;
			if (process.stderr.isTTY) process.stderr.write(`\r${done} of ${pages.length} pages`);
			else if (done % 100 === 0) console.error(`${done} of ${pages.length} pages`);
		}
	};
	await Promise.all(Array.from({ length: TABS }, work)).finally(() => browser.close());
	if (process.stderr.isTTY) process.stderr.write("\n");
	return results;
}
