// Plain JavaScript, because it runs before the packages that run TypeScript are there.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** Vite and jsdom need `require` of ES modules. */
const OLDEST_NODE = "20.19";

const root = new URL("../../", import.meta.url);

function readManifest(path) {
	const file = new URL(path, root);
	return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

if (process.versions.node.localeCompare(OLDEST_NODE, "en", { numeric: true }) < 0) {
	console.error(`Building Klartext needs Node ${OLDEST_NODE} or later, not ${process.version}.`);
	process.exit(1);
}

const { dependencies, devDependencies } = readManifest("package.json");
const isInstalled = Object.entries({ ...dependencies, ...devDependencies }).every(
	([name, version]) => readManifest(`node_modules/${name}/package.json`).version === version,
);

if (!isInstalled) {
	console.error("Installing packages…");
	const command = "npm ci --include=dev --ignore-scripts";
	// Standard output is kept for the Markdown.
	const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
	process.exit(status ?? 1);
}
