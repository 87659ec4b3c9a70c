import type { CDPSession, Protocol } from "puppeteer-core";

/** The bytes that JavaScript allocates in these targets during `work`, garbage included. */
export async function allocatedBy(
	work: () => Promise<unknown>,
	sessions: CDPSession[],
): Promise<number> {
	for (const session of sessions) {
		await session.send("HeapProfiler.startSampling", {
			includeObjectsCollectedByMajorGC: true,
			includeObjectsCollectedByMinorGC: true,
		});
	}
	await work();
	let bytes = 0;
	for (const session of sessions) {
		bytes += totalSize((await session.send("HeapProfiler.stopSampling")).profile.head);
	}
	return bytes;
}

/** The bytes that JavaScript still holds once the garbage is gone. */
export async function retainedBytes(session: CDPSession): Promise<number> {
	// A DOM node is freed one collection after its wrapper.
	await session.send("HeapProfiler.collectGarbage");
	await session.send("HeapProfiler.collectGarbage");
	return (await session.send("Runtime.getHeapUsage")).usedSize;
}

/** Counted and not weighed: the size of the DOM's heap swings by megabytes between readings. */
export async function retainedNodes(tab: CDPSession): Promise<number> {
	await tab.send("HeapProfiler.collectGarbage");
	return (await tab.send("Memory.getDOMCounters")).nodes;
}

function totalSize(node: Protocol.HeapProfiler.SamplingHeapProfileNode): number {
	return node.children.reduce((sum, child) => sum + totalSize(child), node.selfSize);
}
