import type { Candidate, Outcome, Reason, RemoteCopy } from "../model";

export type RemoteOutcome = Outcome<{ candidate: Candidate; copy: RemoteCopy }>;

export function skipped(reason: Reason): RemoteOutcome {
	return { status: "skipped", reason, ms: 0 };
}
