const METRES: Record<string, number> = { m: 1, cm: 0.01, mm: 0.001, in: 0.0254 };

/** Metres in one of a unit. No unit means metres. */
export const metres = (unit: string) => METRES[unit] ?? 1;

/** To a tenth of a millimetre or so, whatever the unit. */
export const decimalsOf = (unit: string) => Math.round(Math.log10(metres(unit))) + 4;

/** A round number near a hundredth of the length. */
export function roundStep(length: number): number {
  const power = 10 ** Math.floor(Math.log10(length / 100));
  return length / 100 / power < 4 ? power : 5 * power;
}

/** Mesh files do not name their unit, but furniture is around a metre long. */
export const likelyUnit = (longest: number) => (longest < 10 ? "m" : longest < 300 ? "cm" : "mm");
