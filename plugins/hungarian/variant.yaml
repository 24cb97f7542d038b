# Hungarian Tarokk: Paskievics, or húszashívásos.
# To play differently, start from "tarokk new my_club --from hungarian".

format: 1
name: {en: Hungarian Tarokk, tr: Macar Tarokku}
family: {en: Tarot games, tr: Tarot oyunları}
about:
  en: >-
    Paskievics, or húszashívásos, is the classic tarokk of Hungary: partners are secret, and the bonuses
    often matter more than the game. Where sources differ, these rules mostly follow the account on the
    Pagat website.
  tr: >-
    Paskievics (húszashívásos), Macaristan'ın klasik tarokk oyunudur: ortaklar gizlidir, primler ise
    çoğu zaman oyunun kendisinden önemlidir. Kaynakların ayrıştığı yerlerde çoğunlukla Pagat sitesindeki
    anlatım izlenmiştir.

players: [4, 5]
usual_players: 4
teams: by_auction             # the declarer and a called partner against the rest
direction: counterclockwise

deck: french_tarot
removed:
  - {suits: [spades, clubs], ranks: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
  - {suits: [hearts, diamonds], ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10]}
groups:
  honours: [FOOL, T21, T1]
  high_honours: [FOOL, T21]

deal:
  hand: 9
  packet: [5, 4]
  stock: first

auction:
  rounds: until_one_left
  contracts:                  # lowest first; "shares" is the talon, from the declarer round
    three: {name: {en: three, tr: üç}, value: 1, changes: {discard: {shares: [3, 1, 1, 1]}}}
    two: {name: {en: two, tr: iki}, value: 2, changes: {discard: {shares: [2, 2, 1, 1]}}}
    one: {name: {en: one, tr: bir}, value: 3, changes: {discard: {shares: [1, 2, 2, 1]}}}
    solo: {name: solo, value: 4, changes: {discard: {shares: [0, 2, 2, 2]}}}
  needs: {any: [honours]}
  last_seat:                  # after three passes, a bid needs no honour
    up_to: three
    pays_each: contract       # if the talon brings none either
  hold: true
  jumps:                      # the cue bids
    promise: [T19, T18]
    obliges:
      holding: {all: [T1], none: [high_honours]}
      announce: ultimo
  yield:
    after_bids: [three, two]
    promise: T20
    needs: {any: [high_honours]}

discard:
  by: declarer
  never: [honours, kings]
  shown: [trumps]             # the declarer's lie face up
  counted: [trumps]           # the others say how many
  partner_counts_for: opponents

annul:
  when: after_discard
  hands:
    four_kings:
      holding: {all: [kings]}
    no_tarokks:
      holding: {none: [trumps], except: [T21, T1]}
      unless_discarded: [trumps]

call:
  when: with_announcements
  cards: [T20..T2]            # the XX; holding it, the highest missing tarokk below it
  own_card: first_only
  free: {after_discard_of: [trumps], cards: [T2..T20]}
  discarder_doubles: game

announcements:
  by: everyone
  side_must_be_clear: true
  doubles:
    kontra: {name: kontra, times: 2}
    rekontra: {name: rekontra, times: 4}
    szubkontra: {name: szubkontra, times: 8}
    hirskontra: {name: hirskontra, times: 16}
    mordkontra: {name: mordkontra, times: 32}

declarations:
  when: with_announcements
  cards: [trumps]
  exactly: true
  compulsory_with: [ultimo]
  paid: by_each_player
  partner_pays_undeclared: true
  kinds:
    eight_tarokks: {name: {en: eight tarokks, tr: sekiz koz}, count: 8, worth: 1}
    nine_tarokks: {name: {en: nine tarokks, tr: dokuz koz}, count: 9, worth: 2}

tricks:
  first_lead: after_dealer
  must: [follow, trump]
  fool:
    role: highest_trump

scoring:
  cards:
    honours: 5
    kings: 5
    queens: 4
    knights: 3
    jacks: 2
    others: 1
  target: 48
  lines:                      # "worth" is the silent value; "unless" cancels only that
    game:
      name: {en: game, tr: oyun}
      when: {wins: game}
      worth: contract
      unless: {announced: [double_game, volat], achieves: [double_game, volat]}
      may_be_doubled: true
    double_game:
      name: {en: double game, tr: çifte oyun}
      when: {points_at_least: 71}
      worth: 2 * contract
      unless: {announced: [volat], achieves: [volat]}
      announced: {worth: 4 * contract, not_after: [volat], not_in_turn_with: [volat]}
    volat:
      name: volát
      when: {wins: every_trick}
      worth: 3 * contract
      announced: 6 * contract
    trull:
      name: trull
      when: {captures_all: [honours]}
      worth: 1
      unless: {achieves: [volat]}
      announced: 2
    four_kings:
      name: {en: four kings, tr: dört papaz}
      when: {captures_all: [kings]}
      worth: 1
      unless: {achieves: [volat]}
      announced: 2
    ultimo:
      name: pagát ultimó
      when: {wins_last_trick_with: [T1]}
      worth: 5
      announced: {worth: 10, holds_back: [T1]}
    failed_ultimo:
      name: {en: failed ultimó, tr: batan ultimó}
      when: {loses_last_trick_with: [T1]}
      worth: -5
      unless: {announced: [ultimo]}
    catch:
      name: {en: XXI-catch, tr: XXI avı}
      when: {catches: {card: T21, with: FOOL}}
      worth: 21
      announced: 42
  settlement: paid

match:
  after_void: same_dealer

by_players:
  5:
    deal: {dealer_sits_out: true}

variations:
  seniors_hold:
    name: {en: Only earlier seats hold, tr: Yalnızca önceki oyuncu tutar}
    about:
      en: A bid may be held only by a player nearer the first speaker.
      tr: Teklifi yalnızca sırası daha önce olan oyuncu tutabilir.
    changes:
      auction: {holders: seniors}
  dear_forfeit:
    name: {en: Three for a failed bid, tr: Onörsüz teklife üç puan}
    about:
      en: A bidder who draws no honour pays 3 to each player.
      tr: Onörsüz teklif verip onör çekemeyen oyuncu herkese 3 puan öder.
    changes:
      auction: {last_seat: {pays_each: 3}}
  keep_xx:
    name: {en: The XX is kept, tr: XX gömülemez}
    about:
      en: The XX may not be put away, as in tournaments.
      tr: Turnuvalarda olduğu gibi XX gömülemez.
    changes:
      discard: {never: {add: [T20]}}
  no_free_call:
    name: {en: No free call, tr: Serbest çağrı yok}
    about:
      en: A tarokk that was put away does not change the call.
      tr: Koz gömülmesi çağrıyı değiştirmez.
    changes:
      call: {free: null}
  pagat_plays:
    name: {en: The pagát plays, tr: Pagát ile dağıtım bozulmaz}
    about:
      en: A hand with the pagát cannot be thrown in for its lack of tarokks.
      tr: Elinde Pagát olan oyuncu, kozsuzluk nedeniyle dağıtımı bozamaz.
    changes:
      annul: {hands: {no_tarokks: {holding: {except: [T21]}}}}
  double_with_volat:
    name: {en: Double game with volát, tr: Çifte oyunla volát}
    about:
      en: A player may announce double game and volát in one turn.
      tr: Oyuncu çifte oyunu ve volát primini aynı sırada ilan edebilir.
    changes:
      scoring: {lines: {double_game: {announced: {not_in_turn_with: []}}}}
  nothing_after_volat:
    name: {en: Nothing after volát, tr: Volát son sözdür}
    about:
      en: A side that has announced volát may not add trull or four kings.
      tr: Volát ilan eden taraf artık trull ya da dört papaz ilan edemez.
    changes:
      scoring:
        lines:
          trull: {announced: {worth: 2, not_after: [volat]}}
          four_kings: {announced: {worth: 2, not_after: [volat]}}
  no_mordkontra:
    name: {en: No mordkontra, tr: Mordkontra yok}
    about:
      en: Doubling stops at sixteen times.
      tr: Katlama on altı katta durur.
    changes:
      announcements: {doubles: {mordkontra: null}}
  kovacs:
    name: {en: Kovács's values, tr: Kovács değerleri}
    about:
      en: Four kings score 2, the ultimó 6 and the XXI-catch 30, and twice that if announced.
      tr: Dört papaz 2, ultimó 6, XXI avı 30 puandır; ilan edilirse bunların iki katı yazılır.
    changes:
      scoring:
        lines:
          four_kings: {worth: 2, announced: {worth: 4}}
          ultimo: {worth: 6, announced: {worth: 12}}
          failed_ultimo: {worth: -6}
          catch: {worth: 30, announced: {worth: 60}}
  doubled_round:
    name: {en: Doubled round, tr: Katlı tur}
    about:
      en: After a deal is thrown in, a whole round of deals counts double. Overlapping rounds multiply.
      tr: Bozulan dağıtımdan sonra bir tur boyunca puanlar ikiye katlanır. Turlar çakışırsa katlar çarpılır.
    changes:
      scoring: {times: factor}
      remember:
        factor:
          name: {en: factor for the coming deal, tr: sıradaki dağıtımın çarpanı}
          for: table
          starts: 1
          becomes: second_factor
          after_void: 2 * factor
        second_factor:
          name: {en: factor for the second deal to come, tr: sıradaki ikinci dağıtımın çarpanı}
          for: table
          starts: 1
          becomes: third_factor
          after_void: 2 * second_factor
        third_factor:
          name: {en: factor for the third deal to come, tr: sıradaki üçüncü dağıtımın çarpanı}
          for: table
          starts: 1
          becomes: fourth_factor
          after_void: 2 * third_factor
        fourth_factor:
          name: {en: factor for the fourth deal to come, tr: sıradaki dördüncü dağıtımın çarpanı}
          for: table
          starts: 1
          becomes: 1
          after_void: 2 * fourth_factor
      by_players:
        5:
          remember:
            fourth_factor: {becomes: fifth_factor}
            fifth_factor:
              name: {en: factor for the fifth deal to come, tr: sıradaki beşinci dağıtımın çarpanı}
              for: table
              starts: 1
              becomes: 1
              after_void: 2 * fifth_factor

# Nothing below this line changes the game: it is for the rulebook.

numerals: roman
names:
  FOOL: Skíz
  T1: {en: pagát, tr: Pagát}
  1: {en: Ace, tr: As}
  knights: {en: Rider, tr: Şövalye}
  honours: {en: {one: honour, a: an honour}, tr: onör}
  high_honours: {en: high honour, tr: büyük onör}
  trump: {en: tarokk, tr: koz}
  stock: {en: talon, tr: talon}
  contract_value: {en: game value, tr: oyun değeri}
  double: kontra
glossary:
  FOOL: {en: The Fool of other tarot games., tr: Öteki tarot oyunlarındaki Deli.}
  T1: {en: "The lowest tarokk, numbered I.", tr: "En küçük koz, yani I numaralı koz."}
  trump: {en: The trumps give the game its name., tr: Macarcada “tarokk”; oyun adını kozlardan alır.}

choices:
  auction.hold: {en: "Who may hold a bid?", tr: "Bir teklifi kim tutabilir?"}
  auction.last_seat:
    en: How high may a bid without an honour go, and what does it cost if it fails?
    tr: Onörsüz teklif nereye kadar çıkabilir, onör gelmezse ne ödenir?
  auction.jumps.obliges: {en: "When does a cue bid oblige the ultimó?", tr: "Sıçrama ne zaman ultimó ilanını zorunlu kılar?"}
  discard.never:
    en: Which cards may never be put away?
    tr: Hangi kâğıtlar gömülemez?
  annul.when: {en: "When may a deal be thrown in?", tr: "Dağıtım ne zaman bozulabilir?"}
  call.free: {en: "Does a tarokk that was put away change the call?", tr: "Koz gömülmesi çağrıyı değiştirir mi?"}
  match.after_void: {en: "What follows a deal that is thrown in?", tr: "Bozulan dağıtımdan sonra ne olur?"}
answers:
  auction.hold: {en: "A player who has already bid.", tr: "Daha önce teklif vermiş bir oyuncu."}
  auction.last_seat:
    en: "Up to three. It costs the game value, paid to each of the others."
    tr: "Üçe kadar. Öteki oyuncuların her birine oyun değeri ödenir."
  auction.jumps.obliges:
    en: "When made with the pagát and no high honour."
    tr: "Elde pagát varken ve büyük onör yokken yapılırsa."
  annul.when: {en: "Once all the cards have been put away.", tr: "Bütün kâğıtlar gömüldükten sonra."}
  match.after_void: {en: "The same player deals again.", tr: "Aynı oyuncu yeniden dağıtır."}

table_rules:
  exposed_tarokks:
    name: {en: Discarded tarokks, tr: Gömülen kozlar}
    text:
      en: >-
        The declarer's discarded tarokks lie face up until the first lead. A dealer who sits out looks at
        the other discards and reports the tarokks in them.
      tr: >-
        İhalecinin gömdüğü kozlar ilk el açılana kadar açık durur. Dağıtıcı oyun dışındaysa gömülen öteki
        kâğıtlara bakar ve içlerindeki koz sayısını söyler.

examples:
  skiz_on_top: {trick: [KH, T21, FOOL, 1H], winner: FOOL}
  no_need_to_overtake: {trick: [QS, T12], hand: [KH, T3, T18], legal: [T3, T18]}
  kontra_and_trull:
    facts: {contract: two, declarer: 1, partner: 3, card_points: 56, trull: declarer, announced: trull, kontra: game}
    scores: [6, -6, 6, -6]
  double_game_missed:
    facts: {contract: two, declarer: 1, partner: 3, card_points: 65, announced: double_game}
    scores: [-8, 8, -8, 8]
