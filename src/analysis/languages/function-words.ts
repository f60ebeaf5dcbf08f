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

/** Everyday verbs and vague modifiers that no ending gives away. They end a phrase, but can still be searched for. */
export const PHRASE_BREAKERS: Record<string, string> = {
  da: "bruge bruger bruges brugt giver give viser betyder kræver ligger findes går står tager hjælper",
  es: `presenta propone describe muestra utiliza realiza incluye requiere consiste existe resulta define trata busca ofrece provee brinda genera
    representa implica considera aplica analiza encuentra obtiene conoce plantea pretende usa da sigue lleva parece significa necesita ayuda
    permiten existen incluyen requieren obtener basado basada basados basadas utilizado utilizada utilizados utilizadas propuesto propuestos
    realizado realizada realizados realizadas obtenido obtenida obtenidos obtenidas relacionado relacionada relacionados relacionadas llamado
    llamada denominado denominada dado dada debido presente siguiente siguientes diferente diferentes distinto distinta distintos distintas
    diversos diversas gran grandes mayor menor mejor mejores principal principales primer primera primero primeros primeras último última
    últimos últimas posible posibles necesario necesaria necesarios importante importantes determinado determinada determinados determinadas
    cierto cierta ciertos ciertas propio propia propios propias nuevo nueva nuevos nuevas respecto acerca`,
  fr: `présente propose décrit montre utilise consiste existe agit vise repose reste devient semble concerne constitue nécessite met prend vient
    explique indique annonce déclare affirme précise estime ajoute devait pouvait veut sait obtenu obtenus obtenue obtenues basé basée basés
    basées fondé fondée utilisé utilisée utilisés utilisées proposé proposée présenté présentée lié liée liés liées issu issue issus issues
    déclaré annoncé indiqué affirmé expliqué précisé ajouté décidé mis pris permis dû utilisant permettant concernant reposant visant suivant
    faisant mettre prendre rendre dire voir savoir différent différents différentes divers diverses nombreux nombreuses nouveau nouvel nouvelle
    nouveaux nouvelles premier premiers première premières dernier dernière derniers dernières seul seule principal principale principaux
    meilleur meilleure meilleurs possible possibles nécessaire nécessaires important importante importants`,
  it: `presenta propone mostra utilizza permette consente richiede offre resta diventa sembra dice detto serve aiuta basato basata nuovo nuova
    nuovi nuove diversi diverse primo ultimo ultima possibile necessario importante principale migliore`,
  nl: "gebruikt gebruiken geeft geven staat ligt zorgt zorgen helpt blijft laat vindt krijgt krijgen nieuwe verschillende eerste laatste belangrijk belangrijke",
  no: "bruke bruker brukes brukt gir gi viser betyr krever ligger finnes går står tar hjelper",
  pt: `apresenta propõe mostra utiliza permite exige oferece fica parece diz usa ajuda existe baseado baseada novo nova novos novas diferentes
    diversos diversas primeiro primeira último última possível necessário importante principal maior melhor`,
  ru: "например настоящее результате случае целом частности первую очередь связи рамках ходе течение якобы снова опять сразу давно вовсе ранее",
  sv: "använda använder används ger ge visar betyder kräver står hjälper",
  zh: `研究 分析 探讨 介绍 阐述 论述 讨论 指出 说明 证明 发现 显示 得到 得出 获得 取得 给出 建立 构建 实现 达到 提高 降低 增加 减少 增强 促进 加强 推动 改变 改善 解决 满足
    提供 形成 产生 引起 导致 造成 存在 出现 成为 包括 分为 属于 需要 应该 必须 可能 开展 运用 结合 比较 观察 考察 确定 总结 提升 取代 保持 发生 发挥 完成 选取 给予 接受
    表示 表现 呈现 希望 开始 继续 带来 面临 受到 位于 高于 低于 优于 大于 小于 随着 按照 经过 以便 从而 进而 此外 然而 然后 首先 其次 最后 目前 近年来 当前 今后 主要
    重要 明显 显著 不同 相同 一定 有效 良好 充分 十分 非常 更加 较高 较大 很大 较好 进一步 不断 逐渐 相应 有关 相关 各种 两种 三种 多种 几种 两个 三个 这一 所有 部分 大量 如何 是否
    不仅 只有 还是 就是 也是 都是 以下 方面 目的 结果 结论 基础上 意义 文章 笔者 我国 如 即 且 却 若 因 至 达 约 仅 再 才 已 未 无 后 前 上 下 内 所以 应 需 受 经 出 了解`,
};

/** Nouns that the library's stop lists would lose. */
export const NOT_STOP_WORDS: Record<string, string> = {
  de: "gott mann mensch menschen mittel ordnung recht rechte startseite suche zeit",
  hu: "cikk cikkek cikkeket",
  sv: "beslut",
  zh: "小 分",
};
