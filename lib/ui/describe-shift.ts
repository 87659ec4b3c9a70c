import type { Shift } from "../history/drift";
import { message } from "../platform/i18n";
import { describeSource } from "./describe";
import { formatCount, formatPercent, formatQuality } from "./format";

export function describeShift(shift: Shift): string {
	if (shift.kind === "quality") {
		return message("drift_quality", formatQuality(shift.recent), formatQuality(shift.before));
	}
	const now =
		shift.kind === "silent" ? formatCount("days", shift.days) : formatPercent(shift.recent);
	const source = describeSource(shift.source);
	return message(`drift_${shift.kind}`, source, now, formatPercent(shift.before));
}
