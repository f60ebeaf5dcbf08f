export interface Model {
  version: number;
}
