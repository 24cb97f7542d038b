players: 3
deck: standard
trumps: none
deal: {hand: 8}
tricks: {must: [follow]}
scoring: {cards: {queens: -100, others: 0}}
