import type { LanguageRules } from "./language.js";

export const korean: LanguageRules = {
  treebanks: "GSD and Kaist",
  // Case particles, the plural, and the forms of "to be" that follow a noun.
  suffixes: `이 가 은 는 을 를 의 에 와 과 도 만 로 나 란 들 으로 에서 에게 에는 에도 에만 에의 와의 과의 와는 과는 로는 로의 로서 로써 부터 까지 보다 처럼 마다
    이나 이란 이다 이며 이고 인 라는 라고 이라는 이라고 입니다 이었다 였다 만을 만이 만으로 으로는 으로의 으로서 으로써 으로도 에서는 에서의 에서도 에게는 로부터
    으로부터 까지의 보다는 들이 들은 들을 들의 들에 들과 들도 들로 들에게`,
  hasOwnScript: true,
  letterWeight: 2,
  habits: [0.5, -0.5, 0, 0, 0.5],
};
