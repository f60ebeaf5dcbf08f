import { Role } from "../types.js";

/** English stop words by what they tell about their neighbours. They extend the library's short list. */
export const FUNCTION_WORDS: [Role, string][] = [
  [Role.Article, "a an the every my your our their its his her whose no thy ur yer"],
  [
    Role.Quantifier,
    `this these those each some any all both either neither another other others several various many much more most few fewer
    less least such same certain enough own numerous`,
  ],
  [Role.That, "that"],
  [
    Role.Preposition,
    `about above across after against along alongside amid among amongst around as at atop before behind below beneath beside besides
    between beyond by despite down during except for from in inside into like near off on onto out outside over per since than through throughout
    thru till til toward towards under underneath unlike until unto up upon versus vs via with within without regarding concerning including
    according due using abt`,
  ],
  [Role.Of, "of"],
  [Role.To, "to"],
  [Role.Subject, "i we you they u thou ye ya y'all"],
  [
    Role.SingularSubject,
    `he she it someone somebody something anyone anybody anything everyone everybody everything nobody nothing none
    sth smth`,
  ],
  [
    Role.Object,
    "me him us them thee myself yourself himself herself itself ourselves yourselves themselves oneself yours hers ours theirs",
  ],
  [
    Role.Modal,
    `can cannot could may might must shall should will would ought do does did please pls plz let lets let's 'll 'd ca wo n't can't
    couldn't won't wouldn't shouldn't mustn't shan't needn't don't doesn't didn't cant couldnt wont wouldnt shouldnt dont doesnt didnt gonna wanna
    gotta youll theyll lemme dunno doth shalt`,
  ],
  [
    Role.Be,
    `am is are was were be been being 'm 're isn't aren't wasn't weren't ain't isnt arent wasnt werent aint im youre theyre thats whats theres
    hes shes become becomes became becoming seem seems seemed get gets got getting gotten`,
  ],
  [Role.Have, "have has had having 've haven't hasn't hadn't havent hasnt hadnt ive youve weve theyve hath hast"],
  [Role.Relative, "who whom which what whoever whatever whichever wat wut"],
  [Role.And, "and or but nor & plus"],
  [Role.Possessive, "'s '"],
  [
    Role.Adverb,
    `not also just only never always often sometimes usually already still even ever almost quite rather really very too then now thus hence
    therefore however moreover furthermore nevertheless nonetheless instead indeed perhaps maybe again once twice soon later further together
    otherwise meanwhile somewhat somehow anyway likewise thereby therein thereof herein hereby well kinda sorta rly prob probs def`,
  ],
  [
    Role.Other,
    `if unless because although though while whilst whereas whereby wherein whether when whenever where wherever why how so yet here there
    else elsewhere somewhere anywhere everywhere nowhere away ago etc e.g. i.e. e.g i.e eg ie et al cf viz a.m. p.m. latter former ones lot lots
    said says say able unable cuz coz cos bc bcz tho altho ok okay yes yeah yep yup nope nah oh ah aw um uh hmm wow oops hi hii hello hey heya hiya
    howdy dear bye goodbye thanks thank thx thanx thnx tnx ty tysm cheers regards sincerely greetings sorry lol lmao rofl omg haha hahaha btw fyi
    imo imho idk tbh asap afaik np brb nvm wtf smh guys ppl gr8 tmrw tmr pleaseee plss pliz thankyou thanku gimme yall didja nvr bcoz becuz b4`,
  ],
];

export const TITLES = "mr mrs ms dr prof sir madam sen rep gov lt sgt capt rev";

/** Stop words that are well-known acronyms. The others, in capitals, are emphasis. */
export const ACRONYM_LOOKALIKES = "who us it can am ca ms dr al eg ie bc np imo per via un def prob cos et";

/** Stop words that are nouns after an article. */
export const NOUN_LOOKALIKES = "can will well might";
