import { setTimeout } from "node:timers/promises";

/** Polls until `check` gives something truthy, and returns that. */
export async function waitFor<Value>(
	what: string,
	check: () => Value | Promise<Value>,
	timeout = 30_000,
) {
	const giveUpAt = Date.now() + timeout;
	for (;;) {
		const value = await check();
		if (value) return value as NonNullable<Exclude<Value, false>>;
		if (Date.now() > giveUpAt) throw new Error(`Timed out waiting for ${what}`);
		await setTimeout(25);
	}
}
