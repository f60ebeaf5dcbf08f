/** Auxiliaries, pronouns, particles and light verbs that the library's stop lists leave out. */
export const MORE_STOP_WORDS: Record<string, string> = {
  da: `bør burde derfor dermed desuden gennem gør gøre gjort hele heller hvilke hvilket igen imod inden mellem mest mindre måske netop
    ofte omkring samme sammen samt siden siger sagde stadig således uden altid allerede endnu blevet fået`,
  es: `es son era eran fue fueron ser sido siendo sea sean será serán sería está están estaba estaban estar estamos estoy soy somos ha han he
    hemos hay había habían haber habrá haya tiene tienen tener tenía tengo tenemos puede pueden poder podría puedo debe deben hace hacen hacer
    este esta estos estas esto esa esos esas aquel aquella aquellos aquellas unos unas otra otros otras todo toda todos todas cada mismo misma
    mismos mismas algún alguna algunos algunas algo nada ningún ninguna cualquier varios varias mucho mucha muchos muchas tanto tan tal tales
    entre hacia según tras bajo ante mediante través dentro fuera además aunque mientras pues sino si así aún ahora aquí allí luego después
    antes siempre nunca solo sólo bien menos casi entonces embargo cómo cuál cuáles cuales cuándo dónde quién quienes cuyo cuya e u yo ellos
    ellas les nosotros usted ustedes nuestro nuestra nuestros nuestras mis tus dos tres dicho dicha dijo permite va van vez hola gracias`,
  fi: `olen olet olemme olette olla ollaan olisi en et emme ette eivät minä sinä me te tämä tuo nämä nuo ne siitä siinä siihen sille niitä niiden
    tätä tässä tästä näitä mikä mitä miten miksi missä milloin kuka joita joiden jota joissa jos koska vaikka vaan eikä niin nyt sitten vielä
    aina usein hyvin erittäin paljon enemmän kaikki kaikkien moni monet monia muut muita jokainen jotta voivat voidaan täytyy pitää ilman kautta
    avulla välillä yhä siksi siis silti meidän heidän minun ehkä lähes`,
  fr: `plus moins très trop aussi ainsi alors donc car ni si comme comment quand pourquoi dont lorsque lorsqu puisque parce puis entre vers chez
    sous dès depuis pendant avant après contre selon parmi lors afin tout tous toute toutes chaque plusieurs quelques quelque certains certaines
    autre autres tel telle tels telles aucun aucune elles celui celle ceux celles celui-ci celle-ci ceux-ci lequel laquelle lesquels lesquelles ça
    peut peuvent pouvoir pourrait pu doit doivent devrait faut fait font va vont permet dit bien encore déjà toujours jamais souvent beaucoup peu
    non oui là ensuite enfin cependant toutefois notamment également seulement environ près deux trois quatre jusqu mêmes aujourd'hui hier bonjour
    merci partir lundi mardi mercredi jeudi vendredi samedi dimanche`,
  it: `essere avere stato stata stati state può possono potrebbe deve devono fare fa fatto viene vengono molto molti molte poco ogni tutta tutte
    altro altra altri altre alcuni alcune stesso stessa fra senza dopo prima sempre mai già ancora ora oggi poi però quindi mentre quando così
    solo meno circa verso presso oltre durante secondo invece infatti inoltre ciò quel quali qui due tre d po ciao grazie`,
  ja: "ため 場合 今回 本 的 等 私 彼 彼女 我々 今 中 上 後 前 際 方 事 何 他 一方 以上 以下 多く",
  nl: `zullen zouden kunt konden moeten moest mag mogen willen wordt werden geworden hadden hebt gaat gaan komt komen maakt maken jij jullie jouw
    onze hen welke waar waarom wanneer waarin waarbij waardoor daarom daarna daarbij tussen tijdens sinds volgens binnen buiten achter via per alle
    elke elk ieder iedere sommige vele weinig minder meeste zeer erg heel vaak nooit steeds alleen echter zoals terwijl hoewel twee drie zegt weer`,
  no: `blant derfor dermed dessuten gjennom gjør gjøre gjort hele heller hvilket igjen innen mer mest mindre mye må måtte bør kanskje nå ofte
    rundt sammen samt sier sa fortsatt alltid aldri allerede ennå enda får få fikk fått flere andre annen annet under to tre våre vårt mens`,
  pl: "będę jesteś jesteśmy którą których oraz wraz wśród dzięki bardziej coraz często zostały została zostało swoich swój tą tych każda każde trzy",
  pt: `é são era eram foi foram ser sido sendo seja sejam será serão seria está estão estava estavam estar estou sou somos tem têm ter tinha tenho
    temos há havia pode podem poder deve devem faz fazem fazer vai vão todo toda todos todas tudo cada outro outra outros outras algum alguma
    alguns algumas mesma mesmos muita muitas pouco menos sobre sob após antes desde durante contra através ainda assim então porque pois porém
    onde aqui agora sempre nunca bem tão apenas além dois duas três neste nesta nesse nessa deste desta desse dessa disse olá obrigado`,
  ro: "a o un de şi este fost fiind va vor au putea trebuie foarte doar însă astfel acestui acestei acestor alte alt altă multe fiecărui cei cea cele s l",
  ru: `который которая которое которые которых которым которой которого которую котором которыми эта этих этим этому эту те та тех той свой своя
    свое свои своих своей своего своем своим наш наша наши наших также однако поэтому пока еще очень именно вообще просто даже лишь кроме среди
    около против вместе ранее затем сейчас будут могут должен должна должны нужно надо стал стала стали стало является весь вся всем всей другие
    других один одна одно одного одной одним два три двух несколько многие самый сама сами такие таких такое каждый почему либо хотя из-за год
    года году годы годов лет время числе словам мнению том нем ними нам менее ко обо тыс млн млрд`,
  tr: "olarak olan olup ile için değildir vardır yoktur ise hakkında karşı arasında içinde önce ilişkin dolayı birlikte artık şekilde yeni büyük",
  zh: `正在 许多 这些 那些 这个 这种 一个 一种 一些 我们 他们 它们 可以 能够 不会 不能 没有 已经 以及 或者 但是 而且 并且 因为 所以 因此 如果 虽然 通过 根据 对于 关于
    其中 进行 具有 采用 利用 使用 提出 认为 表明 本文 基于 针对 为了 作为 由于 同时 分别 以上 之间 其 以 从 将 被 用 而 但 则 所 使 让 给 由 均 较 最 能 可 要 了一 的是 是一`,
};

/** Nouns that the library's stop lists would lose. */
export const NOT_STOP_WORDS: Record<string, string> = {
  de: "gott mann mensch menschen mittel ordnung recht rechte startseite suche zeit",
  hu: "cikk cikkek cikkeket",
  sv: "beslut",
  zh: "小 分",
};
