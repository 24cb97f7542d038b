# Five Hundred. To play differently, start from "tarokk new my_club --from five_hundred".

format: 1
name: {en: Five Hundred, tr: Beş Yüz}
family: {en: Other trick-taking games, tr: Öteki el alma oyunları}
about:
  en: Australia's partnership game, with Euchre's jacks, a joker and an auction for tricks.
  tr: Avustralya'nın eşli oyunu; Euchre'ın valelerine bir joker ve el sayısı üzerine bir ihale eklenir.

players: 4
teams: opposite
direction: clockwise

deck: standard
extra_cards: [JOKER]
removed: [twos, threes, 4S, 4C]
ranking:                      # with no trump suit, the joker is the only trump
  trump_order: [JOKER, jack of trumps, jack of same colour, rest]
trumps: by_bid

deal:
  hand: 10
  packet: [3, 4, 3]
  stock_between: [1, 1, 1]

auction:
  tricks: {lowest: 6, highest: 10}
  suits: [spades, clubs, diamonds, hearts, none]
  rounds: until_one_left
  contracts:
    misere: {name: {en: misère, tr: mizer}, value: 250, above: 7NT, when: {contract: [7S, 7C, 7D, 7H, 7NT]}}
    open_misere: {name: {en: open misère, tr: açık mizer}, value: 500, above: 10D}

discard:
  by: declarer

steps:
  partner_rests: {at: after_discard, by: partner, when: no_tricks, sits_out: true}
  joker_called:
    name: {en: giving the joker a suit, tr: jokere renk verme}
    by: declarer
    when: {trumps: none}
    choose:
      suits: any
      heads_suit: [JOKER]
      duties: {needs_joker: {never: [call], unless: {holds: {all: [JOKER]}}}}
  joker_led:
    name: {en: leading the joker, tr: jokerle el açma}
    at: after_card
    when: {meets: free_joker, is: leader, led: [JOKER], at_least: {hand_cards: 1}}
    choose: {suits: unled_suits, as_suit_led: true, may_pass: false}
  lay_open: {at: after_trick, by: declarer, when: {contract: open_misere}, open_hand: true}

tricks:
  first_lead: declarer
  must: [follow]
  duties:
    joker_in_misere: {must: [JOKER], when: {meets: [no_tricks, free_joker], leading: false}}
    no_suit_left: {never: [JOKER], when: {meets: [free_joker, all_suits_led], leading: true}}
  until: {meets: no_tricks, is: declarer, tricks_at_least: 1}

conditions:
  no_tricks: {contract: [misere, open_misere]}
  free_joker: {name: {en: joker without a suit, tr: renksiz joker}, trumps: none, nobody: {did: joker_called}}
  all_suits_led:
    name: {en: every suit led, tr: her renk açılmış}
    all_of:
      - trick: {led_with: [spades], won_by: anyone}
      - trick: {led_with: [clubs], won_by: anyone}
      - trick: {led_with: [diamonds], won_by: anyone}
      - trick: {led_with: [hearts], won_by: anyone}

quantities:
  suit_value:
    name: {en: suit value, tr: renk değeri}
    by: trumps
    table: {spades: 40, clubs: 60, diamonds: 80, hearts: 100, none: 120}
  bid_value: {name: {en: bid value, tr: teklif değeri}, is: suit_value + 100 * (bid - 6)}

scoring:
  lines:
    contract:
      name: {en: contract, tr: kontrat}
      for: declarer
      only_if: {not: no_tricks}
      when: {wins: bid}
      worth: bid_value
      otherwise: -bid_value
    misere:
      name: {en: misère, tr: mizer}
      for: declarer
      only_if: no_tricks
      when: {wins: no_trick}
      worth: contract
      otherwise: -contract
    slam:
      name: {en: slam, tr: şlem}
      for: declarer
      only_if: {not: no_tricks}
      when: {wins: every_trick, less_than: {bid_value: 250}}
      worth: 250 - bid_value
    defence:
      name: {en: defenders' tricks, tr: savunmanın aldığı eller}
      for: opponents
      unless: no_tricks
      worth: 10 * tricks

match:
  won_when: {is: declarer, more_than: {score: 0}, at_least: {new_total: 500}}
  lost_when: {at_most: {new_total: -500}}

variations:
  no_misere:
    name: {en: No misère, tr: Mizersiz}
    about: {en: Neither misère may be bid., tr: Mizer de açık mizer de teklif edilemez.}
    not_with: [free_misere]
    changes:
      auction: {contracts: null}
      steps: {partner_rests: null, lay_open: null}
      tricks: {until: null, duties: {joker_in_misere: null}}
      conditions: {no_tricks: null}
      scoring:
        lines: {contract: {only_if: null}, misere: null, slam: {only_if: null}, defence: {unless: null}}
      examples: {joker_in_misere: null}
  free_misere:
    name: {en: Misère at any time, tr: Koşulsuz mizer}
    about:
      en: Misère may be bid although nobody has bid seven.
      tr: Kimse yedi dememiş olsa da mizer teklif edilebilir.
    changes:
      auction: {contracts: {misere: {when: null}}}
  stop_at_490:
    name: {en: Defenders stop at 490, tr: Savunma 490'da durur}
    about:
      en: Defenders' tricks cannot take a total above 490.
      tr: Savunmada alınan eller toplamı 490'ın üstüne çıkaramaz.
    changes:
      quantities:
        defence_points: {name: {en: defence points, tr: savunma puanı}, is: 10 * tricks, most: room}
        room: {name: {en: distance to 490, tr: 490'a kalan puan}, is: 490 - total, least: 0}
      scoring: {lines: {defence: {worth: defence_points}}}

# Nothing below this line changes the game: it is for the rulebook.

names:
  JOKER: {en: Joker, tr: Joker}
  declarer: {en: contractor, tr: ihaleci}
  opponent: {en: defender, tr: savunmacı}
  stock: {en: kitty, tr: yer}
glossary:
  trump:
    en: The jack of trumps is called the right bower, and the other jack of its colour the left bower.
    tr: Koz valesine “right bower”, onun gibi kırmızı ya da siyah olan öteki valeye “left bower” denir.

choices:
  auction.rounds: {en: "May a player bid after passing?", tr: "Pas diyen oyuncu yeniden teklif verebilir mi?"}
  auction.contracts.misere.above: {en: "Which bids beat misère?", tr: "Mizeri hangi teklifler geçer?"}
  steps.joker_called:
    en: May the joker be given a suit beforehand?
    tr: Jokere oyundan önce bir renk verilebilir mi?
  steps.joker_led: {en: "When may the joker be led?", tr: "Jokerle ne zaman el açılabilir?"}
  tricks.until: {en: "Is a lost misère played out?", tr: "Kaybedilen mizer sonuna kadar oynanır mı?"}
answers:
  auction.rounds: {en: "No.", tr: "Hayır."}
  auction.contracts.misere.above:
    en: "Those of eight tricks or more, and open misère."
    tr: "Sekiz ve daha çok ellik teklifler ile açık mizer."
  steps.joker_called: {en: "Yes, when there are no trumps.", tr: "Evet, koz yokken."}
  steps.joker_led:
    en: "Without trumps, a joker that has no suit must name one not yet led, unless it is the last card."
    tr: "Koz yokken, rengi olmayan joker ancak henüz açılmamış bir renk söylenerek ya da son kâğıt olarak açılır."
  tricks.until: {en: "No: it ends at once.", tr: "Hayır; hemen biter."}

examples:
  bower_is_a_trump: {contract: 7H, trumps: hearts, trick: [5H], hand: [JD, AD, 7S], legal: [JD]}
  joker_on_top: {contract: 7H, trumps: hearts, trick: [AH, JD, JOKER, JH], winner: JOKER}
  joker_must_wait: {contract: 7NT, trumps: none, trick: [KS], hand: [JOKER, 6S, 9D], legal: [6S]}
  joker_in_misere: {contract: misere, trumps: none, trick: [KS], hand: [JOKER, 9D, 5C], legal: [JOKER]}
  seven_hearts: {facts: {contract: 7H, declarer: 1, tricks: 8}, scores: [200, 20, 200, 20]}
