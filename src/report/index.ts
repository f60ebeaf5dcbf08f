export { type PlotGroup, type PlotOptions, type PlotPoint, plotPage } from "./plot.js";
export { type ReportOptions, reportPage } from "./report.js";
export { themesPage } from "./themes.js";
