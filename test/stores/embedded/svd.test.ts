import { Matrix, SingularValueDecomposition } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { truncatedSvd } from "../../../src/stores/embedded/svd.js";
import { seededRandom } from "../../../src/support/random.js";

function svdOf(rows: number[][], rank: number) {
  const width = rows[0].length;
  const matrix = {
    starts: Uint32Array.from({ length: rows.length + 1 }, (_, row) => row * width),
    columns: Uint32Array.from(rows.flatMap((row) => [...row.keys()])),
    values: Float32Array.from(rows.flat()),
  };
  return truncatedSvd(matrix, width, rank);
}

describe("truncatedSvd", () => {
  it("agrees with the exact decomposition", () => {
    const random = seededRandom(7);
    const rows = Array.from({ length: 120 }, () =>
      Array.from({ length: 60 }, (_, column) => (random() < 0.3 ? (random() - 0.5) / (1 + column / 4) : 0)),
    );
    const exact = new SingularValueDecomposition(new Matrix(rows));
    const { singularValues, vectors } = svdOf(rows, 8);
    expect(singularValues).toHaveLength(8);
    for (const [index, value] of singularValues.entries()) {
      expect(value / exact.diagonal[index]).toBeCloseTo(1, 2);
      const alignment = Matrix.columnVector([...vectors[index]]).dot(exact.rightSingularVectors.getColumnVector(index));
      expect(Math.abs(alignment)).toBeGreaterThan(0.99);
    }
  });

  it("stops at the matrix's own rank", () => {
    const { singularValues } = svdOf(
      [
        [1, 2, 0],
        [2, 4, 0],
        [1, 2, 0],
      ],
      3,
    );
    expect(singularValues).toEqual([expect.closeTo(Math.sqrt(30), 6)]);
    expect(svdOf([[0, 0]], 3).vectors).toEqual([]);
  });
});
