/** A page's script and style sheet, as scripts/bundle-report.ts writes them. */
export interface Assets {
  script: string;
  scriptHash: string;
  style: string;
}

/**
 * Users' text reaches a page only as JSON, and the script shows it only as text nodes.
 * The policy is the second guard: no other script runs and nothing is fetched.
 */
export function htmlPage(assets: Assets, title: string, data: unknown): string {
  const policy = `default-src 'none'; script-src 'sha256-${assets.scriptHash}'; style-src 'unsafe-inline'; img-src data:`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${assets.style}</style>
</head>
<body>
<noscript>This page needs JavaScript. It uses no network.</noscript>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script>${assets.script}</script>
</body>
</html>
`;
}
