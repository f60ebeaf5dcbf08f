export const HOSTILE = `</script><!--<script></title><img src=x onerror="alert(1)"> &amp; $& __proto__`;

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

export const scrollsSideways = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);

/** A text's box includes its line spacing, so a little overlap is not visible. */
export const labelsOverlap = (page, selector) =>
  page.$$eval(selector, (labels) => {
    const boxes = labels.map((label) => label.getBoundingClientRect());
    const cross = (a, b) => a.left < b.right && b.left < a.right && a.top + 4 < b.bottom && b.top + 4 < a.bottom;
    return boxes.some((a, at) => boxes.slice(0, at).some((b) => cross(a, b)));
  });
