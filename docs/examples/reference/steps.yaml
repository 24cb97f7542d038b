name: {en: Turn and Draw, tr: Aç ve Çek}
players: 4
teams: by_auction
deck: standard_32
trumps: chosen
deal: {hand: 5}
contracts:
  quiet: {name: {en: quiet game, tr: sessiz oyun}, quota: 2}
  grand: {name: grand, value: 2, when: {holds: {any: [jacks]}}}
steps:
  turn: {turn_up: on_stock}
  reveal: {by: dealer, show: [last_dealt]}
  usual: {trumps_from: [turned_card]}
  accept: {choose: {trumps: [turned_suit], first_only: true}, becomes: declarer}
  stuck: {by: dealer, when: {nobody: {did: accept}}, becomes: declarer}
  game: {by: declarer, choose: {contracts: [quiet, grand], may_pass: false}}
  plain: {when: {contract: grand}, trumps: none}
  offer:
    starting_with: declarer
    choose:
      several: true
      duties:
        bold: {must: [announce open], when: {holds: {all: [aces]}}}
      options:
        open: {name: {en: open hand, tr: açık el}, open_hand: true}
        first: {name: {en: my lead, tr: ben açarım}, leads: true}
        hunt: {name: {en: hunt, tr: av}, then: {mark: {by: next, shows_side: true}}}
        calm: {name: {en: calm, tr: sakin}, contract: quiet}
  draw: {at: after_trick, move: {cards: 1, from: stock}}
  next_card: {turn_up: top_card}
  peek: {when: {exactly: {tricks_played: 3}}, show: [own_hand], shown_to: next}
  claim:
    at: own_turn
    choose:
      options:
        stop: {name: {en: stop, tr: dur}, say: stop, ends: play}
quantities:
  early: {name: {en: points at the stop, tr: durulduğundaki puan}, is: card_points, as_at: stop}
  grands: {name: {en: earlier grands, tr: önceki grandlar}, contracts_played: [grand]}
tricks:
  must: [follow]
  until: {at_least: {card_points: 66}}
scoring:
  cards: {aces: 11, tens: 10, others: 0}
  lines:
    cards: {name: {en: cards, tr: kâğıtlar}, worth: early * contract - grands}
    taker: {name: {en: taking, tr: alma}, when: {did: accept}, worth: 5}
match: {next_dealer: declarer, wins_with: 100}
examples:
  no_trumps: {contract: grand, trumps: none, trick: [9H, AS, 10H, 7H], winner: 10H}
