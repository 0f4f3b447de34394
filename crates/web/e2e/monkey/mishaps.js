// What befalls the monkey between two actions of an errand.

import { SIZES } from "./material.js";

const STORAGE_FAILURES = [
  { database: "full", shelf: "working" },
  { database: "blocked", shelf: "working" },
  { database: "working", shelf: "full" },
  { database: "working", shelf: "blocked" },
  { database: "full", shelf: "full" },
];

export const WORKING_STORAGE = { kind: "storage", database: "working", shelf: "working" };

/** An action that interrupts, or most often none. The weights are out of `calm`. */
export function anyMishap({ world, chance, view }, calm) {
  const { device } = world;
  const hasSecondTab = device.tabs.length > 1;
  const isInFront = view.hasPanel || view.hasActivity;
  const staysInSight = chance.happens(0.25);
  const link = chance.pick(world.links.slice(-3));
  const fragment = chance.happens(0.3) ? (link ?? "") : "";
  const failure = chance.pick(STORAGE_FAILURES);
  const mishaps = [
    // A load costs as much as ten taps.
    [isInFront || view.hasCard ? 10 : 3, { kind: "reload" }],
    [isInFront ? 10 : 0.7, { kind: "back" }],
    [4, { kind: "forward" }],
    [hasSecondTab ? 0 : 3, { kind: "open tab", fragment, staysInSight }],
    [hasSecondTab ? 100 : 0, { kind: "switch tab", staysInSight }],
    [hasSecondTab ? 10 : 0, { kind: "close tab" }],
    [3, { kind: "resize", size: chance.pick(SIZES) }],
    [8, { kind: "look away", closesConnections: chance.happens(0.5) }],
    [4, { kind: "close database" }],
    device.isStorageWorking ? [8, { kind: "storage", ...failure }] : [50, WORKING_STORAGE],
    [device.isOffline ? 80 : 2, { kind: "network", isOffline: !device.isOffline }],
  ];
  const rest = mishaps.reduce((left, [weight]) => left - weight, calm);
  return chance.weigh([...mishaps, [Math.max(rest, calm / 2), null]]);
}
