const exact = /* @__PURE__ */ new Intl.NumberFormat("en");
const compact = /* @__PURE__ */ new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

const threeFigures = (value: number): number => Number(value.toPrecision(3));

/** At most seven characters: exact below a million, then such as 12.3M. */
export function formatCount(count: number): string {
  const whole = Math.round(count);
  return (whole < 1e6 ? exact : compact).format(whole);
}

export function formatTime(ms: number): string {
  const rounded = threeFigures(ms);
  if (rounded === 0) return "0";
  if (rounded < 1) return `${threeFigures(Math.round(ms * 1e4) / 10)} µs`;
  return rounded < 1000 ? `${rounded} ms` : `${threeFigures(ms / 1000)} s`;
}

export function formatCost(cost: number): string {
  if (cost >= 1e7 || (cost > 0 && cost < 1e-3)) return cost.toExponential(2).replace("+", "");
  return String(Number.isInteger(cost) ? cost : Number(cost.toPrecision(6)));
}

/** How far a cost is above the best known. */
export function formatCostRatio(ratio: number): string {
  if (ratio === 1) return "best";
  if (ratio >= 10) return `${formatCount(ratio)}×`;
  const percent = (ratio - 1) * 100;
  return percent < 1 ? "+<1%" : `+${Math.round(percent)}%`;
}

export function formatBranching(factor: number): string {
  return factor < 10 ? factor.toFixed(2) : formatCount(factor);
}
