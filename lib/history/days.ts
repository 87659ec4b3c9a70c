export const DAY_MS = 86_400_000;
export const WEEK_DAYS = 7;
export const RETENTION_DAYS = 30;

/** Local midnight, `offset` calendar days from the day of `time`. Days are not all 24 hours long. */
export function startOfDay(time: number, offset = 0): number {
	const date = new Date(time);
	return new Date(date.getFullYear(), date.getMonth(), date.getDate() + offset).getTime();
}
