import { execFileSync } from "node:child_process";

/** Vitest's global set-up: the browser tests drive the production build of the code as it is now. */
export default function build() {
	if (process.env.KLARTEXT_BUILT) return;
	// Vitest sets NODE_ENV to "test", which would leak into the bundles.
	const env = { ...process.env, NODE_ENV: "production" };
	execFileSync(process.execPath, ["node_modules/wxt/bin/wxt.mjs", "build"], { env });
	process.env.KLARTEXT_BUILT = "1";
}
