import type { Browser, Page } from "puppeteer-core";
import type { TestServer } from "../../test/e2e/harness/server";

const ORIGIN = "https://clipboard.test";

/** Learns of a write from the browser's `clipboardchange` event. Polling would cost CPU time. */
export class ClipboardWatch {
	private constructor(private readonly page: Page) {}

	static async open(browser: Browser, server: TestServer): Promise<ClipboardWatch> {
		server.route(ORIGIN, "<title>Clipboard</title>");
		await browser.defaultBrowserContext().overridePermissions(ORIGIN, ["clipboard-read"]);
		const page = await browser.newPage();
		await page.goto(ORIGIN);
		await page.emulateFocusedPage(true);
		if (!(await page.evaluate('"onclipboardchange" in navigator.clipboard'))) {
			throw new Error("This browser has no clipboardchange event. Use a newer Chromium.");
		}
		return new ClipboardWatch(page);
	}

	/** The milliseconds from starting `gesture` to the next write, or undefined after `timeout`. */
	async time(gesture: () => Promise<void>, timeout: number): Promise<number | undefined> {
		await this.page.evaluate(`void (globalThis.written = new Promise((resolve) => {
			navigator.clipboard.onclipboardchange = () => resolve(true);
			setTimeout(resolve, ${timeout}, false);
		}))`);
		const end = this.page.evaluate("written").then((isWritten) => isWritten && performance.now());
		const start = performance.now();
		const [writtenAt] = await Promise.all([end, gesture()]);
		return typeof writtenAt === "number" ? writtenAt - start : undefined;
	}

	read(): Promise<string> {
		return this.page.evaluate(() => navigator.clipboard.readText());
	}
}
