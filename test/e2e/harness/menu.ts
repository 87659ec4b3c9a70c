import type { Page } from "puppeteer-core";
import type { Display } from "./display";
import { waitFor } from "./wait";

/** Right-clicks with the display's own mouse, and chooses the item that stands above "Inspect". */
export async function chooseOurMenuItem(
	display: Display,
	page: Page,
	point: { x: number; y: number },
) {
	const windows = () => display.xdotool("search", "--onlyvisible", "--name", "");
	const before = await windows();
	const corner = await page.evaluate(() => ({
		x: screenX + (outerWidth - innerWidth) / 2,
		y: screenY + outerHeight - innerHeight - (outerWidth - innerWidth) / 2,
	}));
	const [x, y] = [Math.round(corner.x + point.x), Math.round(corner.y + point.y)];
	await display.xdotool("mousemove", x, y, "click", 3);
	await waitFor("the menu", async () => (await windows()) !== before);
	await display.xdotool("key", "c");
}
