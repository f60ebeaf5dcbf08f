import { Matrix, solve } from "ml-matrix";

const NEWTON_STEPS = 10;

export interface Example<Features> {
  features: Features;
  /** From 0 to 1. */
  outcome: number;
  weight: number;
}

/** Logistic regression with a ridge penalty, by Newton's method. Weights are rounded to two decimals. */
export function fitLogistic<Features extends Record<string, number>>(
  examples: Example<Features>[],
  ridge: number,
): Features {
  const names = Object.keys(examples[0].features);
  const rows = examples.map(({ features }) => Object.values(features));
  let weights = names.map(() => 0);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const gradient = weights.map((weight) => -ridge * weight);
    const hessian = Matrix.eye(names.length).mul(ridge).to2DArray();
    for (const [at, values] of rows.entries()) {
      const { outcome, weight } = examples[at];
      const chance = 1 / (1 + Math.exp(-values.reduce((sum, value, index) => sum + value * weights[index], 0)));
      for (const [row, value] of values.entries()) {
        if (value === 0) continue;
        gradient[row] += weight * (outcome - chance) * value;
        const scaled = weight * chance * (1 - chance) * value;
        for (let column = 0; column < values.length; column++) hessian[row][column] += scaled * values[column];
      }
    }
    const change = solve(new Matrix(hessian), Matrix.columnVector(gradient)).to1DArray();
    weights = weights.map((weight, index) => weight + change[index]);
  }
  return Object.fromEntries(names.map((name, index) => [name, Number(weights[index].toFixed(2))])) as Features;
}
