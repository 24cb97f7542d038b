# Briscola. To play differently, start from "tarokk new my_club --from briscola".

format: 1
name: Briscola
family: {en: Other trick-taking games, tr: Öteki el alma oyunları}
about:
  en: The Italian game of trumps in which nobody has to follow suit.
  tr: Kimsenin renge uymak zorunda olmadığı kozlu İtalyan oyunu.

players: [2, 4]
usual_players: 4
teams: opposite
direction: counterclockwise

deck: standard_40
ranking:
  order: [A, 3, K, Q, J, 7, 6, 5, 4, 2]
trumps: turned_up

deal:
  hand: 3

steps:
  trump_card: {turn_up: under_stock}
  draw: {at: after_trick, move: {cards: 1, from: stock}}

tricks:
  first_lead: after_dealer
  must: []

scoring:
  cards: {aces: 11, threes: 10, kings: 4, queens: 3, jacks: 2, others: 0}
  lines:
    game:
      name: {en: game, tr: oyun}
      when: {points_at_least: 61}
      worth: 1

match:
  until: 2

by_players:
  2:
    teams: none

variations:
  swap_the_two:
    name: {en: Swapping the two, tr: İkiliyle değiştirme}
    about:
      en: Before the first lead, the holder of the two of trumps may swap it for the turned card.
      tr: İlk elden önce, koz ikilisi kimdeyse onu açık kozla değiştirebilir.
    changes:
      steps:
        swap:
          at: before_play
          choose:
            first_only: true
            options:
              exchange:
                name: {en: swapping the two, tr: ikiliyi değiştirme}
                say: exchange
                when: {holds: {all: [2 of trumps]}}
                move: {from: turned_up}
                then: {leave_two: {move: {which: [2 of trumps], from: hand, to: turned_up}}}
  partners_look:
    name: {en: Partners look, tr: Eşler birbirine gösterir}
    about:
      en: With four players, partners see each other's hands once the stock is empty.
      tr: Dört kişilik oyunda, yerdeki kâğıtlar bitince eşler birbirinin kâğıtlarına bakar.
    changes:
      by_players:
        4:
          steps:
            partners_look:
              at: after_trick
              when: {exactly: {tricks_played: 7}}
              show: [own_hand]
              shown_to: own_partner
  scoperta:
    name: Briscola scoperta
    about:
      en: With two players, both hands and the stock's top card lie face up.
      tr: İki kişilik oyunda iki oyuncunun kâğıtları da yerin en üst kâğıdı da açık durur.
    changes:
      by_players:
        2:
          steps:
            open_hands: {at: after_deal, open_hand: true}
            first_top_card: {turn_up: top_card}
            next_top_card: {at: after_trick, turn_up: top_card}

# Nothing below this line changes the game: it is for the rulebook.

glossary:
  trump: {en: "In Italian, a “briscola”.", tr: İtalyancada “briscola”; oyun adını buradan alır.}
  queens: {en: "With an Italian pack, the horseman (cavallo).", tr: İtalyan destesinde atlı (cavallo).}

choices:
  scoring.lines.game: {en: "How many card points win a deal?", tr: "Bir dağıtımı kazanmak için kaç kâğıt puanı gerekir?"}
  match.until: {en: "How many deals win the match?", tr: "Partiyi kazanmak için kaç dağıtım almak gerekir?"}
answers:
  scoring.lines.game: {en: "At least 61.", tr: "En az 61."}
  match.until: {en: "Two.", tr: "İki."}

examples:
  any_card: {trumps: spades, trick: [7D], hand: [AD, 4S, JC], legal: [AD, 4S, JC]}
  three_beats_king: {players: 2, trumps: spades, trick: [KH, 3H], winner: 3H}
  low_trump_wins: {trumps: hearts, trick: [AS, 3S, 2H, KS], winner: 2H}
  narrow_win: {facts: {card_points: [61, 59]}, scores: [1, 0, 1, 0]}
