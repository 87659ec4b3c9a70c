import { cpus, loadavg, totalmem } from "node:os";

/** Interpolated between the two nearest values, so that the median of two is their mean. */
export function percentile(values: number[], share: number): number {
	const sorted = values.toSorted((a, b) => a - b);
	const rank = (sorted.length - 1) * share;
	const [below = Number.NaN, above = below] = sorted.slice(Math.floor(rank));
	return below + (above - below) * (rank % 1);
}

export function median(values: number[]): number {
	return percentile(values, 0.5);
}

/** A Markdown table, its first column set left and the others right. */
export function table(header: string[], rows: string[][]): string {
	const widths = header.map((_, column) =>
		Math.max(3, ...[header, ...rows].map((row) => row[column]?.length ?? 0)),
	);
	const rule = widths.map((width, column) => "-".repeat(width - 1) + (column ? ":" : "-"));
	const line = (row: string[]): string => {
		const cells = widths.map((width, column) =>
			column ? (row[column] ?? "").padStart(width) : (row[column] ?? "").padEnd(width),
		);
		return `| ${cells.join(" | ")} |`;
	};
	return [header, rule, ...rows].map(line).join("\n");
}

export function describeMachine(browserVersion: string): string {
	const memory = Math.round(totalmem() / 2 ** 30);
	const processor = `${cpus().length} × ${cpus()[0]?.model}`;
	return `${browserVersion}, ${processor}, ${memory} GB, load ${loadavg()[0]?.toFixed(1)}`;
}

export function positiveInteger(option: string, value: string): number {
	if (/^[1-9]\d*$/.test(value)) return Number(value);
	throw new Error(`--${option} takes a whole number above 0, not "${value}"`);
}
