extends: cards.yaml
with: [short]
name: {en: Short Five Suits, tr: Kısa Beş Renk}
