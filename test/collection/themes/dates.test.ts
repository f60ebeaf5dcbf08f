import { describe, expect, it } from "vitest";
import { readDays } from "../../../src/collection/themes/dates.js";
import { trendsOf } from "../../../src/collection/themes/trends.js";
import { seededRandom } from "../../../src/support/random.js";

const dayOf = (date) => Date.parse(date) / 86_400_000;

describe("dates", () => {
  // biome-ignore format: a table
  it.each([
    "2015-02-24", "2015-02-24T23:35:52-08:00", "2015-02-24 11:35:52 +0000", "2015/2/24", "20150224", "2015年2月24日", "2015. 2. 24.",
    "24-02-2015 11.35", "24.02.2015", "24.2.15", "24/02/15", "2/24/2015 11:35 PM", "Tue 2/24/15", "11:35 24/02/2015",
    "Tue, 24 Feb 2015 23:35:52 -0800", "Tue Feb 24 11:35:52 +0000 2015", "24/Feb/15 11:35 AM", "24-FEB-15", "February 24th, 2015 at 1:05pm",
    "24. Februar 2015", "mar. 24 févr. 2015", "24 de febrero de 2015", "24 февраля 2015 г.",
    1424777752, "1424777752.000200", 1424777752000, 42059, "42059,48", new Date("2015-02-24T10:00Z"),
  ])("reads %s", (value) => {
    expect(readDays([value])).toEqual([dayOf("2015-02-24")]);
  });

  it.each(["", "soon", "2015-02-30", "0001-01-01T00:00:00", "31/31/2015", "May", 12, null, {}])(
    "finds no date in %j",
    (value) => {
      expect(readDays([value])).toEqual([undefined]);
    },
  );

  it("lets one date settle the order of the others", () => {
    expect(readDays(["01/02/2024", "13/02/2024"])[0]).toBe(dayOf("2024-02-01"));
    expect(readDays(["01/02/2024", "02/13/2024"])[0]).toBe(dayOf("2024-01-02"));
  });

  it("never guesses an order", () => {
    expect(() => readDays(["01/01/2024", "01/02/2024"])).toThrow(/"01\/02\/2024" is ambiguous.*dmy or mdy/);
    expect(() => readDays(["24-02-15"])).toThrow(/dmy or ymd/);
    expect(() => readDays(["13/02/2024", "02/13/2024"])).toThrow(/mix orders/);
    expect(readDays(["01/02/2024"], "mdy")).toEqual([dayOf("2024-01-02")]);
  });
});

describe("trends", () => {
  const daysOf = (counts) => counts.flatMap((count, day) => Array(count).fill(day));
  const rising = (...themes) => {
    const groups = themes.map(daysOf);
    return trendsOf(groups, groups.flat(), "day").trends.map((trend) => trend.rising);
  };
  const steady = Array(8).fill(50);

  it("count by weeks from Monday and by months, with empty periods", () => {
    const days = ["2026-12-27", "2026-12-28", "2027-01-03", "2027-01-11"].map(dayOf);
    const counts = (period) => trendsOf([days], days, period).trends[0].periods.map(Object.values).join(" ");
    expect(counts("week")).toBe("2026-12-21,1 2026-12-28,2 2027-01-04,0 2027-01-11,1");
    expect(counts("month")).toBe("2026-12,2 2027-01,2");
  });

  it("find a slow climb and a late jump", () => {
    expect(rising([10, 15, 20, 25, 30, 35, 40, 45], steady)).toEqual([true, false]);
    expect(rising([5, 5, 5, 5, 5, 5, 5, 40], steady)).toEqual([true, false]);
  });

  it("see no rise in growth that all share, in another's fall, or in a burst that is over", () => {
    expect(rising([10, 10, 10, 10, 40, 40, 80, 80], [5, 5, 5, 5, 20, 20, 40, 40])).toEqual([false, false]);
    expect(rising([200, 200, 200, 200, 5, 5, 5, 5], steady)).toEqual([false, false]);
    expect(rising([5, 5, 5, 5, 90, 60, 5, 5], steady)).toEqual([false, false]);
  });

  it("seldom see a rise in chance", () => {
    const random = seededRandom(1);
    const alarms = Array.from({ length: 200 }, () => {
      const groups = Array.from({ length: 15 }, () => Array.from({ length: 60 }, () => Math.floor(30 * random())));
      return trendsOf(groups, groups.flat(), "day").trends.some((trend) => trend.rising);
    });
    expect(alarms.filter(Boolean).length).toBeLessThanOrEqual(5);
  });
});
