export { type PlotGroup, type PlotOptions, type PlotPoint, plotPage } from "./plot.js";
