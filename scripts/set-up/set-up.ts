import { ensureBuild } from "./build";
import { ensureBrowser } from "./get-browser";

/** A current build and a browser to run it, or one line that says what is missing. */
export async function setUp(): Promise<void> {
	try {
		ensureBuild();
		await ensureBrowser();
	} catch (error) {
		console.error(error instanceof Error ? error.message : error);
		process.exit(1);
	}
}
