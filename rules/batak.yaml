# İhaleli Batak. To play differently, start from "tarokk new my_club --from batak".

format: 1
name: İhaleli Batak
family: {en: Turkish table games, tr: Türk masa oyunları}
about:
  en: The trick-taking game that Turkish players know best. These rules follow informal club and app rules.
  tr: Türkiye'de en iyi bilinen el alma oyunu. Bu kurallar, kulüplerde ve uygulamalarda kullanılan kurallara dayanır.

players: 4
teams: none
direction: counterclockwise

deck: standard
trumps: named                 # by the declarer

deal:
  hand: 13
auction:
  tricks: {lowest: 5, highest: 13}
  rounds: until_one_left
  all_pass: {player: dealer, bid: 4}

tricks:
  first_lead: declarer
  must: [follow, beat, trump, overtrump]
  held_back:                  # played only when the hand has nothing else
    breaking_trumps: {cards: [trumps], from: leading, until_played: [trumps]}

scoring:
  lines:
    contract:
      name: {en: contract, tr: kontrat}
      for: declarer
      when: {wins: bid}
      worth: tricks
      otherwise: -bid
    defence:
      name: {en: defence, tr: savunma}
      for: opponents
      when: {tricks_at_least: 1}
      worth: tricks
      otherwise: -bid

match:
  deals: 11

variations:
  yan_batar:
    name: Yan batar
    about:
      en: A bid also fails with three tricks too many, or more.
      tr: Teklifinden üç ya da daha çok fazla el alan da batar.
    changes:
      scoring: {lines: {contract: {when: {less_than: {extra_tricks: 3}}}}}
  yan_batar_2:
    name: {en: Yan batar at two, tr: İki elde yan batar}
    about:
      en: A bid also fails with two tricks too many, or more.
      tr: Teklifinden iki ya da daha çok fazla el alan da batar.
    changes:
      scoring: {lines: {contract: {when: {less_than: {extra_tricks: 2}}}}}
  yan_batar_1:
    name: {en: Yan batar at one, tr: Bir elde yan batar}
    about: {en: A bid must be made exactly., tr: Teklifinden bir el bile fazla alan batar.}
    changes:
      scoring: {lines: {contract: {when: {less_than: {extra_tricks: 1}}}}}
  first_speaker:
    name: {en: First speaker stuck, tr: İhale ilk konuşana kalır}
    about:
      en: If everyone passes, the first speaker plays the forced bid instead of the dealer.
      tr: Herkes pas derse ihale dağıtıcıya değil, ilk konuşana kalır.
    changes:
      auction: {all_pass: {player: after_dealer}}
  bid_only:
    name: {en: No overtricks, tr: Fazla el yazılmaz}
    about:
      en: A declarer who makes the bid scores only the bid.
      tr: Kontratını yapan ihaleci yalnızca teklifi kadar yazar.
    changes:
      scoring: {lines: {contract: {worth: bid}}}
  el_iptal:
    name: {en: Weak hand (el iptal), tr: El iptal}
    about:
      en: A player with nothing above a ten may throw the deal in.
      tr: Elinde onludan büyük kâğıt olmayan oyuncu dağıtımı bozabilir.
    changes:
      annul:
        hands: {nothing_above_ten: {holding: {none: [aces, kings, queens, jacks]}}}

# Nothing below this line changes the game: it is for the rulebook.

choices:
  auction.tricks: {en: "How low and how high can a bid be?", tr: "Teklif en az ve en çok kaç olabilir?"}
  tricks.must.beat: {en: "Must you beat a card in a trick that has been trumped?", tr: "Koz atılmış elde yükseltmek zorunlu mudur?"}
  tricks.must.overtrump: {en: "Must you trump when you cannot overtrump?", tr: "Üste çakamayan oyuncu yine de koz atar mı?"}
  tricks.held_back.breaking_trumps: {en: "When may trumps be led?", tr: "El ne zaman kozla açılabilir?"}
  scoring.lines.contract: {en: "What does a successful declarer score?", tr: "Kontratını yapan ihaleci ne yazar?"}
answers:
  auction.tricks: {en: "From 5 to 13.", tr: "5'ten 13'e kadar."}
  tricks.must.beat: {en: "No.", tr: "Hayır."}
  tricks.must.overtrump: {en: "Yes, with a lower trump.", tr: "Evet, küçük bir koz atılır."}
  tricks.held_back.breaking_trumps:
    en: "Once a trump has been played, or with nothing else in hand."
    tr: "Bir koz oynandıktan sonra ya da elde başka kâğıt kalmadığında."
  scoring.lines.contract: {en: "A point for each trick won.", tr: "Aldığı her el için bir puan."}

examples:
  must_beat: {trumps: spades, trick: [JD, KH], hand: [4D, 2D, QD], legal: [QD]}
  trumped_already: {trumps: spades, trick: [JD, 3S], hand: [4D, QD], legal: [4D, QD]}
  no_trick: {facts: {contract: 6, declarer: 1, tricks: [7, 3, 3, 0]}, scores: [7, 3, 3, -6]}
