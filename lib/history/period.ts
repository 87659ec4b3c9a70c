import { SOURCE_IDS, type SourceId } from "../model";
import { addQuality, type DayTally, emptyTally, increase, type QualitySum } from "./tally";

/** The sum of several days' tallies. */
export type Period = Omit<DayTally, "day" | "earliest" | "latest">;

function addCounts<Key>(sum: Map<Key, number>, more: Map<Key, number>): void {
	for (const [key, count] of more) increase(sum, key, count);
}

/** `days` are in order, oldest first. */
export function sumDays(days: readonly Period[]): Period {
	const period: Period = emptyTally(0);
	for (const day of days) {
		period.copies += day.copies;
		period.qualitySquares += day.qualitySquares;
		addCounts(period.failures, day.failures);
		addCounts(period.overrides, day.overrides);
		for (const [host, quality] of day.sites) addQuality(period.sites, host, quality);
		for (const source of SOURCE_IDS) addSource(period, day, source);
	}
	period.durations = days.flatMap((day) => day.durations);
	return period;
}

function addSource(period: Period, day: Period, source: SourceId): void {
	const sum = period.sources[source];
	const more = day.sources[source];
	for (const count of ["ran", "failed", "won", "due", "ranWhenDue"] as const) {
		sum[count] += more[count];
	}
	if (more.ran > 0) {
		sum.lastRan = more.lastRan;
		sum.sinceLastRan = { copies: 0, due: 0 };
	}
	sum.sinceLastRan.copies += more.sinceLastRan.copies;
	sum.sinceLastRan.due += more.sinceLastRan.due;
	addCounts(sum.setbacks, more.setbacks);
	addCounts(sum.skips, more.skips);
}

export function totalQuality({ sites }: Period): QualitySum {
	const total = { count: 0, sum: 0 };
	for (const { count, sum } of sites.values()) {
		total.count += count;
		total.sum += sum;
	}
	return total;
}
